// The art that the first picture can do without.
(function () {
  var REST = 5000; // milliseconds before a failed file is asked for again
  var asked = {};

  /** Adds `poses.svg` or `extras.svg` to the sprite, once. The promise never fails: the game plays without them. */
  dinoland.loadArt = function (name) {
    asked[name] = asked[name] || fetch(dinoland.release ? dinoland.release.art[name] : "runtime/art/" + name)
      .then(function (response) {
        return response.text();
      })
      .then(function (text) {
        if (text.indexOf("<svg") !== 0) throw new Error(name);
        document.querySelector("#sprite defs").insertAdjacentHTML("beforeend", text);
      })
      .catch(function () {
        setTimeout(function () {
          asked[name] = null;
        }, REST);
      });
    return asked[name];
  };
})();
