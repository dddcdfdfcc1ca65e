import { encode } from "../../../runtime/uqr/index.mjs";

const QUIET_ZONE = 4;

/** It throws if the text is more than the largest code holds. */
export function picture(text) {
  const { data, size } = encode(text, { border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return `<svg viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges" aria-hidden="true">
    <rect width="${size}" height="${size}" fill="#fff"/><path d="${squares.join("")}" fill="#000"/></svg>`;
}

export function drawCodes(app) {
  for (const holder of app.querySelectorAll("[data-qr]:not([data-qr-failed], [data-qr-drawn])")) {
    try {
      holder.innerHTML = picture(holder.dataset.qr);
      holder.toggleAttribute("data-qr-drawn", true);
    } catch {
      holder.toggleAttribute("data-qr-failed", true);
    }
  }
}
