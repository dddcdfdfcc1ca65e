// What the page's pictures refer to beyond the sprite.
const EXTRAS = /#(album|sticker|extra)-/;
const wanted = new Set(["poses.svg"]);

/** Fetch whatever this markup needs. The promise is for all that has been needed so far. */
export function fetchArt(markup = "") {
  if (!wanted.has("extras.svg") && EXTRAS.test(markup)) wanted.add("extras.svg");
  return Promise.all([...wanted].map(dinoland.loadArt));
}

/** Players' own dinosaurs. They stand outside #app, so that patching a board never walks their ink. */
export function defineDrawings(markup) {
  document.getElementById("drawings")?.remove();
  document.querySelector("#sprite defs").insertAdjacentHTML("beforeend", `<g id="drawings">${markup}</g>`);
  fetchArt(markup);
}
