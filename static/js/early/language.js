// The scripts of this folder run before the first paint. They are plain ES5, so that even a browser that is too old
// for the game can say so. They share one global, which runtime/words.js makes from the catalogues.

/** The language to speak until Python takes over, chosen as the game will choose it. */
dinoland.language = (function () {
  try {
    var chosen = localStorage.getItem("dinoland:language");
    if (dinoland.words.hasOwnProperty(chosen)) return chosen;
  } catch (blocked) {
    // The browser's own languages decide.
  }
  var tags = navigator.languages || [navigator.language];
  for (var i = 0; i < tags.length; i++) {
    for (var ours in dinoland.words) if (ours.split("-")[0] === tags[i].split("-")[0].toLowerCase()) return ours;
  }
  return "en";
})();

document.documentElement.lang = dinoland.language;
