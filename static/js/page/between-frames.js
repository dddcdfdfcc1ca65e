// A message, unlike a timer, comes without a delay, and still lets a tap or a frame go first.
const { port1, port2 } = new MessageChannel();
let work;
let round = 0;

port1.onmessage = ({ data }) => data === round && work() && port2.postMessage(data);

/** Once the next frame is painted, calls `step` until it gives false. It replaces any earlier step. */
export function betweenFrames(step) {
  const own = ++round;
  work = step;
  requestAnimationFrame(() => port2.postMessage(own));
}
