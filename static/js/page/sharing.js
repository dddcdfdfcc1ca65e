// The share sheet, the clipboard and downloads. Each `done` gets a `Shared` outcome, and the text if that is "failed".

export async function copy(text, done) {
  let outcome = ["copied", ""];
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    outcome = ["failed", text];
  }
  done(...outcome);
}

/** The outcome of the share sheet, or nothing if there is none or it refuses. */
async function offer(content) {
  try {
    await navigator.share(content);
    return "shared";
  } catch (error) {
    // The second name means that the sheet from an earlier tap is still open.
    return ["AbortError", "InvalidStateError"].includes(error.name) ? "cancelled" : undefined;
  }
}

export async function share(text, done) {
  const outcome = navigator.share && (await offer({ text }));
  if (outcome) done(outcome, "");
  else copy(text, done);
}

function save(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(URL.revokeObjectURL, 60000, link.href); // Safari reads it only once the player has agreed.
}

export function download(name, text) {
  save(new File([text], name, { type: name.endsWith(".json") ? "application/json" : "application/octet-stream" }));
}

export async function savePicture(name, svg, offered, done) {
  let outcome = "failed";
  try {
    const { rasterise } = await import("./picture.js");
    const file = new File([await rasterise(svg)], name, { type: "image/png" });
    const shared = offered && navigator.canShare?.({ files: [file] }) && (await offer({ files: [file] }));
    if (!shared) save(file);
    outcome = shared || "saved";
  } catch (error) {
    console.warn(error);
  }
  done(outcome, "");
}
