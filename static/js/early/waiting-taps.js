// Taps made before Python is ready are answered by the first move, or else kept for it.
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

  function tapOf(event) {
    var button = event.target.closest("[data-action]");
    var cell = event.target.closest("[data-cell]");
    if (!cell && event.target.closest("[data-board]")) cell = cellAt(event.clientX, event.clientY);
    if (button && !button.matches("form, input, select, textarea")) {
      // A build is final, so it needs the player to have seen the live game.
      return button.dataset.action !== "confirm" && { action: button.dataset.action, value: button.dataset.value || "" };
    }
    return cell && { cell: cell.dataset.cell, touch: matchMedia("(pointer: coarse)").matches };
  }

  function keepClick(event) {
    var tap = tapOf(event);
    if (tap && !dinoland.firstMove.answer(tap)) taps.push(tap);
  }

  /** The board answers as the finger lands, as it will under Python. */
  function press(event) {
    var tap = event.isPrimary && !event.button && tapOf(event);
    if (tap && tap.cell) dinoland.firstMove.answer(tap);
  }

  function forget() {
    taps = [];
  }

  function holdForm(event) {
    event.preventDefault();
  }

  app.addEventListener("click", keepClick);
  app.addEventListener("pointerdown", press);
  addEventListener("popstate", forget);
  app.addEventListener("submit", holdForm);

  /** Stop listening, and give the taps so far as JSON. */
  dinoland.takeTaps = function () {
    app.removeEventListener("click", keepClick);
    app.removeEventListener("pointerdown", press);
    dinoland.stopShowing();
    app.removeEventListener("submit", holdForm);
    return JSON.stringify(dinoland.firstMove.handOver().concat(taps));
  };
})();
