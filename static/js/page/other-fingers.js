// Browsers make no click of a tap while another finger rests on the glass, so a thumb on the edge would block the buttons.
const QUICK = 1200; // milliseconds. A small child presses for longer than a grown-up, and wobbles more.
const STILL = 20; // pixels
const landings = new Map();

const isStill = ({ identifier, clientX, clientY }) => {
  const landing = landings.get(identifier);
  return landing && Math.hypot(clientX - landing.clientX, clientY - landing.clientY) < STILL;
};

addEventListener("touchstart", ({ changedTouches, touches, timeStamp }) => {
  const alone = changedTouches.length === 1 && touches.length > 1;
  for (const { identifier, clientX, clientY } of changedTouches) landings.set(identifier, { clientX, clientY, timeStamp, alone });
}, { passive: true });

addEventListener("touchend", (event) => {
  const [lifted] = event.changedTouches;
  const landing = landings.get(lifted.identifier);
  const control = lifted.target.closest?.("button, a[href]");
  const tapped = control && landing?.alone && event.timeStamp - landing.timeStamp < QUICK && event.touches.length;
  if (tapped && [lifted, ...event.touches].every(isStill)) {
    if (event.cancelable) event.preventDefault();
    control.click();
  }
  for (const { identifier } of event.changedTouches) landings.delete(identifier);
});
