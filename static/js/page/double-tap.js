// The first tap of a double tap often changes the screen. The second must not press whatever has come to lie there.
const QUICK = 350; // milliseconds
const NEAR = 24; // pixels
let first = null;
let byMouse = true;

const meaningOf = (control) => [control.dataset.action, control.dataset.value, control.getAttribute("href")].join(" ");

addEventListener("pointerdown", ({ pointerType }) => (byMouse = pointerType === "mouse"), true);

addEventListener("click", (event) => {
  const control = event.target.closest?.("button, a[href], [data-action]");
  if (!control || !event.detail) return; // The keyboard and screen readers click with no count.
  const { clientX, clientY, timeStamp } = event;
  // The system counts a mouse's clicks, at the pace that its owner has chosen. Not every phone counts taps.
  const isQuick = byMouse ? event.detail > 1 : timeStamp - first?.timeStamp < QUICK;
  const isSecond = first && isQuick && Math.hypot(clientX - first.clientX, clientY - first.clientY) < NEAR;
  if (isSecond && meaningOf(control) !== first.meaning) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    first = { clientX, clientY, timeStamp, meaning: meaningOf(control) };
  }
}, true);
