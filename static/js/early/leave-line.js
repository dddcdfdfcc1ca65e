// LINE's own browser has a store of its own, so a history begun there is split from the real browser's. LINE hands an
// address with `openExternalBrowser=1` to the real browser.
(function () {
  var PARAMETER = "openExternalBrowser=1";
  var ASKED = "dinoland-asked-line";
  var PATIENCE = 1500; // milliseconds; LINE gives no answer either way

  function hasHistory() {
    try {
      return Object.keys(localStorage).some(function (key) {
        return /^dinoland:(game:|drawing:|class:|draft$)/.test(key);
      });
    } catch (blocked) {
      return false;
    }
  }

  /** The game drops the query once it runs, so a reload needs the note. Without storage the query alone stops a loop. */
  function isFirstAsking() {
    var first = location.search.indexOf(PARAMETER) < 0;
    try {
      first = first && !sessionStorage.getItem(ASKED);
      sessionStorage.setItem(ASKED, "yes");
    } catch (blocked) {
      // As above.
    }
    return first;
  }

  function whenInFront(then) {
    if (document.hidden) setTimeout(whenInFront, 250, then);
    else then();
  }

  var leaving = / Line\//.test(navigator.userAgent) && isFirstAsking() && !hasHistory();

  /** Calls `then` once it is clear that the game will be played here, so that Python is not fetched for nothing. */
  dinoland.whenStaying = function (then) {
    if (!leaving) return then();
    // After `load`, since leaving stops whatever is still loading, even if the page then stays.
    addEventListener("load", function () {
      location.replace(location.pathname + (location.search ? location.search + "&" : "?") + PARAMETER + location.hash);
      setTimeout(whenInFront, PATIENCE, function () {
        dinoland.stillAlive("stalled");
        then();
      });
    });
  };
})();
