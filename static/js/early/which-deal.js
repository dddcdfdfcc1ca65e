// Which deal this address opens, if the page can be sure of that without Python. It never deals: a date's is in the
// build's table, and any other's is in its link.
(function () {
  var DAY = 86400000;
  var EARLIEST_ZONE = 14 * 3600000; // where each date begins
  var LATEST_ZONE = -12 * 3600000; // and where it ends
  var ORDINAL_OF_1970 = 719163;
  var CODE = 3; // characters in a deal's code, and in its check

  function crc32(bytes) {
    for (var sum = -1, at = 0; at < bytes.length; at++) {
      sum ^= bytes[at];
      for (var bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
    }
    return ~sum >>> 0;
  }

  function number(bytes) {
    return bytes.reduce(function (sum, byte) {
      return sum * 256 + byte;
    }, 0);
  }

  function isoDate(time) {
    return new Date(time).toISOString().slice(0, 10);
  }

  /** The seed of a whole code of a base game, or "" for a real die's. docs/formats.md lays the bytes out. */
  function seedOfRecord(code, digits) {
    var bytes = [];
    code.split("").forEach(function (digit) {
      for (var carry = digits.indexOf(digit), at = 0; at < bytes.length || carry; at++, carry >>= 8) {
        bytes[at] = (carry += (bytes[at] || 0) * digits.length) & 255;
      }
    });
    var check = number(bytes.reverse().splice(-4));
    if (check !== crc32(bytes) || bytes.slice(0, 3).join() !== "1,0,1") return null;
    if (bytes[3] === 1) return isoDate((number(bytes.slice(4, 7)) - ORDINAL_OF_1970) * DAY);
    if (bytes[3] === 2) return "";
    return bytes[3] || bytes[4] === 255 ? null : new TextDecoder().decode(new Uint8Array(bytes.slice(5, 5 + bytes[4])));
  }

  function parameters(text) {
    var found = Object.create(null);
    text.split(/[?#&]/).forEach(function (part) {
      var name = part.split("=")[0];
      if (!(name in found)) found[name] = part.slice(name.length + 1);
    });
    return found;
  }

  /** The deal that `o` gives, and the part of the address that its check does not cover. */
  function carried(given, fragment, digits) {
    var code = given.slice(0, CODE);
    for (var parts = fragment.split("&"), rest = []; parts.length; rest.push(parts.pop())) {
      var sum = crc32(new TextEncoder().encode(code + parts.join("&")));
      for (var check = ""; check.length < CODE; sum = Math.floor(sum / digits.length)) check += digits[sum % digits.length];
      if (code + check === given) return { code: code, rest: rest.join("&") };
    }
    return null;
  }

  function stored(key) {
    try {
      return localStorage.getItem("dinoland:" + key);
    } catch (blocked) {
      return null;
    }
  }

  /** The entries `stem:0`, `stem:1` and so on. */
  function shelf(stem) {
    for (var found = [], text; (text = stored(stem + ":" + found.length)) !== null; ) found.push(text);
    return found;
  }

  function hasGame(seed, code, tables) {
    if (seed) return stored("game:" + seed + ":0") !== null;
    var start = ["dinoland:game:Die", tables.gates[code[0]], tables.gates[code[1]], code[2]].join("-");
    return Object.keys(localStorage).some(function (key) {
      return key.indexOf(start) === 0;
    });
  }

  function today(finishedLast) {
    var now = new Date();
    var date = isoDate(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
    var reloaded = typeof history.state === "string" && history.state.split(" ").pop();
    // A reload goes back to a daily that was left in hand at midnight.
    return reloaded && reloaded !== date && Date.parse(reloaded) <= now.getTime() + EARLIEST_ZONE && hasGame(reloaded) && !finishedLast ? null : date;
  }

  function find(tables, finishedLast) {
    var fragment = location.hash.replace(/([.,;:!?)\]]|%E3%80%8[12]|%EF%BC%8[19C])+$/, "");
    var given = parameters(fragment + location.search);
    var link = "o" in given && carried(given.o, fragment, tables.digits);
    var unchecked = link ? parameters(link.rest + location.search) : given;
    var named = tables.addressWords.filter(function (word) {
      return word in unchecked;
    });
    // Python mends an address that a chat has escaped.
    if (!link && /%(25)?(23|3D)|&amp;/i.test(location.search + fragment)) return null;
    if (named.length > (link ? 0 : 1) || (named.length && named[0] !== "seed" && named[0] !== "r")) return null;
    var seed = link ? "" : today(finishedLast);
    if ("seed" in given) seed = decodeURIComponent(given.seed);
    if ("r" in given) seed = seedOfRecord(/^[0-9A-Za-z]{0,4096}/.exec(given.r)[0], tables.digits);
    if (seed === null) return null;
    var time = /^\d{4}-\d\d-\d\d$/.test(seed) ? Date.parse(seed) : NaN;
    var day = (time - Date.parse(tables.firstDay)) / DAY;
    var begun = day >= 0 && isoDate(time) === seed && time <= Date.now() + EARLIEST_ZONE;
    var code = begun ? tables.days.substr(day * CODE, CODE) : link && isNaN(day) && link.code;
    var players = shelf("player").filter(function (text) {
      return !/"removed":true|"same":/.test(text);
    });
    if (!code || players.length > 1 || stored("cache:moved") || hasGame(seed, code, tables)) return null;
    return {
      code: code,
      seed: seed,
      date: begun && new Date(time),
      late: time + DAY <= Date.now() + LATEST_ZONE,
      ground: begun ? tables.grounds[day % tables.grounds.length] : "plain",
      fromFriend: "r" in given,
      welcomed: /"welcomed":true/.test(stored("settings") || stored("profile")),
      paperRules: /"paper_rules":true/.test(stored("settings") || stored("profile")),
      drawn: Object.keys(tables.orientations).filter(function (face) {
        return /"worn":true/.test(shelf("drawing:" + face).join());
      }),
    };
  }

  /** Nothing for a deal that has been begun here, or for a browser that must first ask who is playing, or where. */
  dinoland.whichDeal = function (tables, finishedLast) {
    try {
      return find(tables, finishedLast);
    } catch (unreadable) {
      return null;
    }
  };
})();
