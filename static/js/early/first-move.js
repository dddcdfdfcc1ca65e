// The first round, before Python starts. Every picture, place and verdict is looked up in what dinoland/ui/first_move
// has written at build time.
(function () {
  var app = document.getElementById("app");
  var source = document.getElementById("first-move");
  var tables = source && JSON.parse(source.textContent);
  var deal = null;
  var code, orientation, middle, touched; // The enclosure in hand outlasts a look at another screen.

  /** A piece, with each piece or choice that it names put in. */
  function piece(name, choices) {
    var text = [choices[name], tables.pieces[dinoland.language][name], tables.pieces[""][name]].filter(function (one) {
      return one !== undefined;
    })[0];
    return text.replace(/\{([\w-]+)\}/g, function (_, inner) {
      return piece(inner, choices);
    });
  }

  function named() {
    return "{" + [].join.call(arguments, "-") + "}";
  }

  function gates() {
    return [tables.gates[deal.code[0]], tables.gates[deal.code[1]]];
  }

  function oriented() {
    return tables.orientations[code[2]][orientation];
  }

  function placed() {
    var face = deal.code[2];
    if (!middle) return { halo: "", held: "", marks: "", status: named("prompt", face) };
    var left = oriented().corner[0][middle[0]];
    var top = oriented().corner[1][middle[1]];
    var verdict = oriented().verdicts[top][left];
    var covered = gates().filter(function (_, which) {
      return verdict.indexOf(deal.code[which], 1) > 0;
    });
    var fault = covered.length ? "on-gate" : verdict[0] === "c" ? "off-centre" : "";
    var marks = covered.map(function (gate) {
      return named("on-gate", gate);
    });
    return {
      at: tables.cells[top][left],
      corner: named("corner", tables.cells[top][left]),
      illegal: fault && "illegal",
      halo: named("halo", face, orientation),
      held: named("held", face, orientation),
      marks: fault === "off-centre" ? named(fault) : marks.join(""),
      status: fault ? named("why", fault) : named("fits"),
    };
  }

  function draw() {
    var choices = placed();
    var offer = deal.fromFriend ? "{claim}" : deal.welcomed ? "" : "{returning}";
    choices.say = choices.status + (middle ? "" : offer) + "{find}";
    choices.sign = middle || deal.welcomed ? "" : "{welcome}";
    [].forEach.call(app.querySelectorAll("[data-slot]"), function (slot) {
      slot.innerHTML = piece(slot.dataset.slot, choices);
    });
  }

  /** Only what the piece holds is replaced, so that neither it nor the die arrives again. */
  function drawHand() {
    var holder = document.createElement("template");
    holder.innerHTML = piece(["hand", deal.code[2], orientation].join("-"), {});
    var shown = app.querySelector(".hand .piece");
    var wanted = holder.content.querySelector(".piece");
    shown.setAttribute("viewBox", wanted.getAttribute("viewBox"));
    shown.innerHTML = wanted.innerHTML;
  }

  function dealName() {
    if (!deal.date) return deal.seed.replace(/[\u202a-\u202e\u2066-\u2069]/g, "") || piece("real-die", {});
    var month = piece("months", {}).split(" ")[deal.date.getUTCMonth()];
    return piece(deal.late ? "late" : "day", { month: month, date: String(deal.date.getUTCDate()) });
  }

  function open() {
    var season = deal.date ? tables.seasons[deal.date.getUTCMonth()] : "";
    var awaited = deal.drawn.map(function (face) {
      return " awaits-" + face;
    });
    app.innerHTML = piece("frame", {
      style: "on-" + deal.ground + " " + season + awaited.join(""),
      season: season,
      meter: deal.paperRules ? "{no-forecast}" : "{forecast}",
      newcomer: deal.welcomed ? "" : "{tutorial}",
      lawn: named("lawn", deal.ground),
      "path-in": named("path-in", gates()[0]),
      "arch-in": named("arch-in", gates()[0]),
      "path-out": named("path-out", gates()[1]),
      "arch-out": named("arch-out", gates()[1]),
      hand: named("hand", deal.code[2], orientation),
      coming: named("coming", deal.code[2]),
    });
    app.querySelector(".titles p").textContent = dealName();
    draw();
  }

  dinoland.firstMove = {
    /** Says whether it has put this address's own deal on the page. */
    show: function (finishedLast) {
      var found = tables && dinoland.whichDeal(tables, finishedLast);
      if (found && found.code !== code) {
        code = found.code;
        orientation = 0;
        middle = null;
        touched = false;
      }
      deal = found;
      if (deal) open();
      return Boolean(deal);
    },

    /** Says whether it has answered the tap. */
    answer: function (tap) {
      if (!deal || !(tap.cell || tap.action === "turn" || tap.action === "mirror")) return false;
      touched = true;
      tables.cells.forEach(function (row, y) {
        var x = row.indexOf(tap.cell);
        if (x >= 0) middle = [oriented().middle[0][x], oriented().middle[1][y]];
      });
      if (tap.action) {
        orientation = oriented()[tap.action];
        drawHand();
      }
      draw();
      return true;
    },

    /** A finger has dragged to this point, in cells. As under Python, the enclosure rides above it. */
    dragTo: function (x, y) {
      if (!deal) return;
      var size = oriented().size;
      var left = Math.max(0, Math.min(Math.round(x - size[0] / 2), tables.cells[0].length - size[0]));
      var top = Math.max(0, Math.min(Math.round(y - 0.5 - size[1]), tables.cells.length - size[1]));
      var wanted = [2 * left + size[0], 2 * top + size[1]];
      if (String(wanted) === String(middle)) return;
      touched = true;
      middle = wanted;
      draw();
    },

    /** How the enclosure lies, for Python, which checks that the deal is its own. */
    handOver: function () {
      var held = touched && { deal: code, turns: oriented().turns, mirrored: oriented().mirrored, middle: middle };
      deal = tables = null;
      return held ? [held] : [];
    },
  };
})();
