// The scripts of this folder run before the first paint. They are plain ES5, so that even a browser that is too old
// for the game can say so, and they share one global.
window.dinoland = {};

/** The language to speak until Python takes over, chosen as the game will choose it. */
dinoland.language = (function () {
  try {
    var chosen = localStorage.getItem("dinoland:language");
    if (chosen === "en" || chosen === "zh-Hant") return chosen;
  } catch (blocked) {
    // The browser's own languages decide.
  }
  var tags = navigator.languages || [navigator.language];
  for (var i = 0; i < tags.length; i++) {
    if (/^zh/i.test(tags[i])) return "zh-Hant";
    if (/^en/i.test(tags[i])) return "en";
  }
  return "en";
})();

document.documentElement.lang = dinoland.language;
