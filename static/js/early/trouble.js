// Says why the game can't start, has stopped or can't fetch a screen, and offers a retry.
(function () {
  var WORDS = {
    en: {
      download: "The game could not be downloaded. Check your connection. Your saved games are safe.",
      stalled: "The download has stalled. Check your connection. Your saved games are safe.",
      "no-wasm": "The game needs WebAssembly, which is switched off in this browser. Lockdown Mode and some security settings do that. Allow it for this site, or use another browser.",
      "too-old": "This browser is too old for the game. Please update it: the game needs Safari 16.4, Chrome 112, Firefox 121 or later.",
      start: "The game could not start. Closing other tabs may help. Your saved games are safe.",
      fatal: "The game has stopped. Reload to go on from your last saved move.",
      more: "That part of the game could not be downloaded. Check your connection. You can keep playing.",
      retry: "Try again",
      reload: "Reload",
      close: "Close",
    },
    "zh-Hant": {
      download: "遊戲下載失敗，請檢查網路連線。你的遊戲紀錄都還在。",
      stalled: "下載停住了，請檢查網路連線。你的遊戲紀錄都還在。",
      "no-wasm": "遊戲需要 WebAssembly，但這個瀏覽器把它關閉了，可能是「封閉模式」或安全性設定造成的。請允許這個網站使用，或改用其他瀏覽器。",
      "too-old": "這個瀏覽器的版本太舊，請先更新。遊戲需要 Safari 16.4、Chrome 112、Firefox 121 或更新的版本。",
      start: "遊戲無法啟動，關閉其他分頁可能會有幫助。你的遊戲紀錄都還在。",
      fatal: "遊戲停住了。請重新載入，就能從存好的最後一步繼續玩。",
      more: "這個部分下載失敗，請檢查網路連線。你還是可以繼續玩。",
      retry: "再試一次",
      reload: "重新載入",
      close: "關閉",
    },
  };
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
    return WORDS[document.documentElement.lang];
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
