// Turns one of the game's SVG pictures into a PNG.

/** A picture drawn as an image sees nothing of the page, so it must carry the sprite and its own styles. */
async function standalone(svg) {
  const response = await fetch(dinoland.release?.boardStyles ?? "static/css/board.css");
  if (!response.ok) throw new Error(`The board's styles: HTTP ${response.status}`);
  const styles = await response.text();
  const sprite = new XMLSerializer().serializeToString(document.querySelector("#sprite defs"));
  // As text, because the page's policy would refuse a style element even in a detached document.
  return svg.replace(/<\/svg>\s*$/, (end) => `<style><![CDATA[${styles}]]></style>${sprite}${end}`);
}

async function withCode(svg) {
  const drawing = new DOMParser().parseFromString(svg, "image/svg+xml");
  const holder = drawing.querySelector("[data-qr]");
  try {
    holder.innerHTML = (await import("./qr.js")).picture(holder.dataset.qr);
    return new XMLSerializer().serializeToString(drawing);
  } catch {
    return svg; // It is still worth having.
  }
}

export async function rasterise(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(await standalone(await withCode(svg)))}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d").drawImage(image, 0, 0);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("No PNG")))));
}
