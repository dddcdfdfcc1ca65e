// Taps made before Python is ready are kept for it.
(function () {
  var app = document.getElementById("app");
  var taps = [];

  // By position, since the trail, a fence or a dinosaur may lie over the cell.
  function cellAt(x, y) {
    return [].filter.call(app.querySelectorAll("[data-cell]"), function (cell) {
      var box = cell.getBoundingClientRect();
      return box.left <= x && x < box.right && box.top <= y && y < box.bottom;
    })[0];
  }

  function keepClick(event) {
    var button = event.target.closest("[data-action]");
    var cell = event.target.closest("[data-cell]");
    if (!cell && event.target.closest("[data-board]")) cell = cellAt(event.clientX, event.clientY);
    if (button && !button.matches("form, input, select, textarea")) {
      // A build is final, so it needs the player to have seen the live game.
      if (button.dataset.action !== "confirm") taps.push({ action: button.dataset.action, value: button.dataset.value || "" });
    } else if (cell) {
      taps.push({ cell: cell.dataset.cell, touch: matchMedia("(pointer: coarse)").matches });
    }
  }

  function holdForm(event) {
    event.preventDefault();
  }

  app.addEventListener("click", keepClick);
  app.addEventListener("submit", holdForm);

  /** Stop listening, and give the taps so far as JSON. */
  dinoland.takeTaps = function () {
    app.removeEventListener("click", keepClick);
    app.removeEventListener("submit", holdForm);
    return JSON.stringify(taps);
  };
})();
