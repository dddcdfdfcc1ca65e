// Says why the game can't start, has stopped or can't fetch a screen, and offers a retry.
(function () {
  var PATIENCE = 30000;
  var notice = null;
  var failed = false;
  var watch = 0;

  function add(parent, tag, text, onclick) {
    var child = parent.appendChild(document.createElement(tag));
    child.textContent = text;
    child.onclick = onclick;
    return child;
  }

  function words() {
    return dinoland.words[document.documentElement.lang];
  }

  function hide() {
    if (notice) document.body.removeChild(notice);
    notice = null;
  }

  function show(cause, detail, retry) {
    hide();
    notice = add(document.body, "div", "");
    notice.className = "boot-trouble";
    notice.setAttribute("role", "alert");
    notice.setAttribute("data-trouble", cause);
    add(notice, "p", words()[cause]);
    if (detail) add(notice, "small", detail).lang = "en";
    add(notice, "button", cause === "fatal" ? words().reload : words().retry, function () {
      hide();
      retry();
    });
  }

  function reload() {
    location.reload();
  }

  /** Give up. Only the first cause is shown, since the rest follow from it. */
  dinoland.fail = function (cause, detail) {
    if (failed) return;
    failed = true;
    clearTimeout(watch);
    dinoland.hideProgress();
    show(cause, detail, reload);
    if (cause === "fatal") {
      document.getElementById("app").inert = true; // Nothing there can answer any more.
      notice.lastChild.focus();
    }
  };

  /** Start-up has moved on. If it now goes quiet for too long, `cause` is shown until it moves again. */
  dinoland.stillAlive = function (cause) {
    if (failed) return;
    hide();
    clearTimeout(watch);
    watch = setTimeout(show, PATIENCE, cause, "", reload);
  };

  /** The game is running, so no later error is a failure to start. */
  dinoland.started = function () {
    clearTimeout(watch);
    removeEventListener("error", onError, true);
    if (notice && notice.getAttribute("data-trouble") !== "more") hide();
  };

  dinoland.offerRetry = function (detail, retry) {
    show("more", detail, retry);
    add(notice, "button", words().close, hide);
  };

  dinoland.withdrawRetry = hide;

  function onError(event) {
    if (event.error instanceof SyntaxError && event.filename.indexOf(location.origin) === 0) {
      dinoland.fail("too-old", event.message);
    }
  }

  document.documentElement.className = "scripted";
  addEventListener("DOMContentLoaded", function () {
    document.body.removeChild(document.getElementById("unscripted"));
  });
  addEventListener("error", onError, true);
  // A module script runs before `load`, so this is how its failed download shows, however early that came.
  addEventListener("load", function () {
    if (!dinoland.booting) dinoland.fail("download", "");
  });

  dinoland.stillAlive("stalled");
  if (!window.structuredClone || ![].findLast) dinoland.fail("too-old", "");
  else if (!window.WebAssembly) dinoland.fail("no-wasm", "");
  else if (!WebAssembly.Tag) dinoland.fail("too-old", "");
  dinoland.canStart = !failed;
})();
