// The libraries and browser APIs that Python calls. The built site's Python has no event loop, so each answer goes
// to a callback and no function returns a promise.
import { morph } from "./morph.js";

export { copy, download, savePicture, share } from "./sharing.js";

let drawing = Promise.resolve();

export function paint(app, markup) {
  morph(app, markup);
  if (app.querySelector("[data-qr]:not([data-qr-failed], [data-qr-drawn])")) {
    drawing = import("./qr.js").then(
      ({ drawCodes }) => drawCodes(app),
      () => app.querySelectorAll("[data-qr]").forEach((holder) => holder.toggleAttribute("data-qr-failed", true)),
    );
  }
}

export function print() {
  drawing.then(() => window.print());
}

export function sound(name) {
  import("./sound.js").then(({ play }) => play(name)).catch(() => {}); // The game is whole without it.
}

export function keepStorage() {
  navigator.storage?.persist?.().catch(() => {});
}

export function storedItems(prefix) {
  const storage = localStorage;
  const items = {};
  for (const key of Object.keys(storage)) if (key.startsWith(prefix)) items[key] = storage.getItem(key);
  return JSON.stringify(items);
}

export function formFields(form) {
  return JSON.stringify([...new FormData(form)].filter(([, value]) => typeof value === "string"));
}

/** Calls `done` with the file's bytes, or with nothing if it can't be read. */
export function readFile(file, done) {
  file.arrayBuffer().then(done, () => done());
}
