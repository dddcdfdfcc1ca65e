// The art that the first picture can do without.
(function () {
  var REST = 5000; // milliseconds before a failed file is asked for again
  var EXTRAS = /#(album|sticker|extra)-/;
  var wanted = ["poses.svg"];
  var asked = {};

  function load(name) {
    return fetch(dinoland.release ? dinoland.release.art[name] : "runtime/art/" + name)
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
  }

  /** Adds what `markup` needs to the sprite. The promise is for all that has been needed so far, and never fails. */
  dinoland.loadArt = function (markup) {
    if (wanted.length === 1 && EXTRAS.test(markup)) wanted.push("extras.svg");
    return Promise.all(
      wanted.map(function (name) {
        return (asked[name] = asked[name] || load(name));
      })
    );
  };
})();
