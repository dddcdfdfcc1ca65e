// A finger on the drawing pad. Its ink is shown here as it flows, and Python is given the stroke once it is finished.
const RESTING = 4; // A finger with no more points than this gives way to the next.
let library;
let stroke;

export function fetchInk() {
  library ??= import("./ink.js").then((ink) => (library = ink), () => (library = undefined));
}

/** A `use` hides what it is made of, so a copy of our dinosaur is put in its place for a moment. */
function partAt(canvas, { clientX, clientY }) {
  const use = canvas.querySelector("[data-outline] use");
  const copy = use && document.querySelector(use.getAttribute("href"))?.cloneNode(true);
  if (!copy) return "";
  copy.setAttribute("transform", use.getAttribute("transform") ?? "");
  copy.setAttribute("pointer-events", "painted");
  use.after(copy);
  const paints = document
    .elementsFromPoint(clientX, clientY)
    .filter((element) => copy.contains(element))
    .map((element) => ["fill", "stroke"].map((name) => element.closest(`[${name}]`)?.getAttribute(name)).join());
  copy.remove();
  return /var\(--(?!paper)(\w+)/.exec(paints.join())?.[1] ?? "";
}

function follow(event) {
  const canvas = document.querySelector("[data-canvas]");
  if (!canvas) return;
  const toCanvas = canvas.getScreenCTM().inverse();
  const steps = event.getCoalescedEvents?.();
  for (const { clientX, clientY } of steps?.length ? steps : [event]) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toCanvas);
    stroke.points.push([x, y]);
  }
  const wet = canvas.querySelector("[data-wet]");
  if (library?.outline) wet?.setAttribute("d", library.outline(stroke.points, Number(wet.dataset.wet)));
}

/** Calls `done` with each stroke, as JSON. One finger draws at a time, so a resting palm does no harm. */
export function watchCanvas(done) {
  const own = (listener) => (event) => event.pointerId === stroke?.id && listener(event);
  const finish = () => {
    const { points, part } = stroke;
    stroke = undefined;
    document.querySelector("[data-wet]")?.removeAttribute("d");
    done(JSON.stringify([library?.smoothed?.(points) ?? points, part]));
  };
  addEventListener("pointerdown", (event) => {
    const canvas = event.target.closest?.("[data-canvas]");
    if (!canvas || event.button || (stroke?.points.length > RESTING && !event.isPrimary)) return;
    stroke = { id: event.pointerId, points: [], part: partAt(canvas, event) };
    follow(event);
  });
  addEventListener("pointermove", own(follow));
  addEventListener("pointerup", own(finish));
  addEventListener("pointercancel", own(finish));
  addEventListener("resize", () => stroke && finish());
}
