// Plays a finished walk by itself, from the cues that dinoland/pictures/show.py writes. Times are in milliseconds.
const POP = { opacity: [0, 1, 1], transform: ["scale(.2)", "scale(1.4)", "none"] };
const ANSWER = { transform: ["none", "scale(1.05, .92)", "scale(1.12) rotate(2deg)", "scale(1.12) rotate(-2deg)", "none"] };

let playing = { root: null, name: "", animations: [], timers: [] };

function animationsOf(element) {
  const { from, until, keys, answers } = element.dataset;
  const delay = Number(from ?? 0);
  const made = [];
  if (until) {
    made.push(element.animate({ visibility: ["visible", "visible"] }, { delay, duration: until - delay }));
  } else if (from) {
    // A spot's transform is its place on the board.
    const frames = element.matches(".spot, .layer") ? { opacity: [0, 1] } : POP;
    made.push(element.animate(frames, { delay, duration: 300, easing: "ease-out", fill: "backwards" }));
  }
  if (keys) {
    const frames = JSON.parse(keys);
    const duration = frames.at(-1)[0] || 1;
    const timed = frames.map(([time, transform]) => ({ offset: time / duration, transform }));
    made.push(element.animate(timed, { duration, fill: "both" }));
  }
  for (const time of answers?.split(" ") ?? []) {
    made.push((element.querySelector(".dino") ?? element.firstElementChild).animate(ANSWER, { delay: Number(time), duration: 500 }));
  }
  return made;
}

/** Start the show that the page has just been given, or stop one that it no longer has. */
export function followShow(app, sound) {
  const root = app.querySelector("[data-show]");
  const name = root?.dataset.show ?? "";
  if (root === playing.root && name === playing.name) return;
  playing.animations.forEach((animation) => animation.cancel());
  playing.timers.forEach(clearTimeout);
  const cued = root ? app.querySelectorAll("[data-from], [data-until], [data-keys], [data-answers]") : [];
  const timers = JSON.parse(root?.dataset.sounds ?? "[]").map(([time, which]) => setTimeout(sound, time, which));
  playing = { root, name, animations: [...cued].flatMap(animationsOf), timers };
}
