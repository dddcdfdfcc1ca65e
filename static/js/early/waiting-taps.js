// Taps made before Python is ready are answered by the first move, or else kept for it.
(function () {
  var app = document.getElementById("app");
  var taps = [];
  var DRAG_START = 0.45; // cells
  var pressed, dragged; // the event that began a press, and the latest of its drag
  var grip; // the cell of the enclosure that it took hold of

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
    var tap = !dragged && tapOf(event);
    if (tap && !dinoland.firstMove.answer(tap)) taps.push(tap);
  }

  /** The board answers as the finger lands, as it will under Python. */
  function press(event) {
    var tap = event.isPrimary && !event.button && tapOf(event);
    if (!event.isPrimary) return;
    grip = tap && tap.cell && dinoland.firstMove.gripAt.apply(null, inCells(event));
    if (tap && tap.cell && !grip) dinoland.firstMove.answer(tap);
    pressed = !event.button && event.target.closest("[data-board], [data-drag]") && event;
    dragged = null;
  }

  function inCells(event) {
    var point = new DOMPoint(event.clientX, event.clientY).matrixTransform(app.querySelector("[data-board]").getScreenCTM().inverse());
    return [point.x / 100, point.y / 100];
  }

  function drag(event) {
    if (!pressed || event.pointerId !== pressed.pointerId) return;
    var from = inCells(pressed);
    var to = inCells(event);
    if (!dragged && Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])) < DRAG_START) return;
    dragged = event;
    var cell = event.pointerType !== "touch" && !grip && cellAt(event.clientX, event.clientY);
    if (cell) dinoland.firstMove.answer({ cell: cell.dataset.cell });
    else if (event.pointerType === "touch" || grip) dinoland.firstMove.dragTo(to[0], to[1], grip);
  }

  /** Chrome flings after a quick stroke even where nothing scrolls, and then swallows the next tap. */
  function noFling(event) {
    if (pressed && event.cancelable) event.preventDefault();
  }

  function lift() {
    if (pressed && dragged) dinoland.firstMove.letGo();
    pressed = null;
    setTimeout(function () {
      if (!pressed) dragged = null; // after any click that the drag makes
    });
  }

  /** Python goes on with a drag that is under way. It is pressed again where that can't take hold of the path instead. */
  function handDragOver() {
    var board = app.querySelector("[data-board]");
    var at = dragged || pressed;
    var rides = dragged && !grip && at.pointerType === "touch";
    var again = { pointerId: at.pointerId, pointerType: at.pointerType, isPrimary: true, bubbles: true, clientX: at.clientX, clientY: rides ? -1000 : at.clientY };
    [new PointerEvent("pointerdown", again), dragged].forEach(function (event) {
      if (board && event) board.dispatchEvent(new PointerEvent(event.type, event));
    });
  }

  function forget() {
    taps = [];
    pressed = null;
  }

  function holdForm(event) {
    event.preventDefault();
  }

  app.addEventListener("click", keepClick);
  app.addEventListener("pointerdown", press);
  addEventListener("pointermove", drag);
  app.addEventListener("touchmove", noFling, { passive: false });
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
  addEventListener("popstate", forget);
  app.addEventListener("submit", holdForm);

  /** Stop listening, and give the taps so far as JSON. */
  dinoland.takeTaps = function () {
    app.removeEventListener("click", keepClick);
    app.removeEventListener("pointerdown", press);
    removeEventListener("pointermove", drag);
    app.removeEventListener("touchmove", noFling);
    if (pressed) Promise.resolve().then(handDragOver);
    dinoland.stopShowing();
    app.removeEventListener("submit", holdForm);
    return JSON.stringify(dinoland.firstMove.handOver().concat(taps));
  };
})();
