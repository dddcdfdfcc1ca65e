// The share sheet, the clipboard and downloads. Each `done` gets a `Shared` outcome, and the text if that is "failed".
import { reloadIfReplaced } from "../boot/new-release.js";

async function copied(text) {
  try {
    await navigator.clipboard.writeText(text);
    return ["copied", ""];
  } catch {
    return ["failed", text];
  }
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

async function shared(text) {
  const outcome = navigator.share && (await offer({ text }));
  return outcome ? [outcome, ""] : copied(text);
}

function save(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(URL.revokeObjectURL, 60000, link.href); // Safari reads it only once the player has agreed.
}

async function handOver(file, offered) {
  const outcome = offered && navigator.canShare?.({ files: [file] }) && (await offer({ files: [file] }));
  if (!outcome) save(file);
  return [outcome || "downloading", ""];
}

// Share sheets take plain text, and not JSON.
const plainText = (name, text) => new File([text], name.replace(/\.json$/, ".txt"), { type: "text/plain" });
export const sharesFiles = () => Boolean(navigator.canShare?.({ files: [plainText("a.txt", "a")] }));

function textFile(name, text, offered) {
  const type = name.endsWith(".json") ? "application/json" : "application/octet-stream";
  return offered ? plainText(name, text) : new File([text], name, { type });
}

async function savedImage(name, svg, offered) {
  try {
    const { rasterise } = await import("./picture.js");
    await dinoland.loadArt(svg);
    return await handOver(new File([await rasterise(svg)], name, { type: "image/png" }), offered);
  } catch (error) {
    console.warn(error);
    reloadIfReplaced();
    return ["failed", ""];
  }
}

function tell(done, ending) {
  ending.then(([outcome, text]) => done(outcome, text));
}

export const copy = (text, done) => tell(done, copied(text));
export const share = (text, done) => tell(done, shared(text));
export const saveImage = (name, svg, offered, done) => tell(done, savedImage(name, svg, offered));
export const download = (name, text, offered, done) => tell(done, handOver(textFile(name, text, offered), offered));
