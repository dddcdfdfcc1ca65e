// A message, unlike a timer, comes without a delay, and still lets a tap or a frame go first.
const { port1, port2 } = new MessageChannel();
let work;
let round = 0;

// A hidden tab has no frames, so the work waits until it is in front again.
const afterFrame = (own) => requestAnimationFrame(() => port2.postMessage(own));

port1.onmessage = ({ data }) => data === round && (document.hidden ? afterFrame(data) : work() && port2.postMessage(data));

/** Once the next frame is painted, calls `step` until it gives false. It replaces any earlier step. */
export function betweenFrames(step) {
  work = step;
  afterFrame(++round);
}

// A tap is several events, and no step may come between them or before their frame.
for (const kind of ["pointerdown", "pointerup", "keydown"]) addEventListener(kind, () => work && afterFrame(++round), true);
