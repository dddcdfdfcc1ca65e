// Keeps a snapshot of Python with the game imported. It lies among its release's offline files, and goes when they do.
import { keptOffline } from "./download.js";

const REFUSED = "refused";

export class DamagedSnapshot extends Error {}

/** Where a page keeps its snapshot. Python asks what the browser can do as it starts, so a new browser needs a new one. */
export function snapshotPlace(release) {
  const scope = new URL(".", location).href;
  const madeFor = encodeURIComponent(`${release.id} ${navigator.userAgent}`);
  return { cacheName: `dinoland ${scope} ${release.id}`, url: `${scope}snapshot`, madeFor };
}

async function digestOf(bytes) {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join(".");
}

async function put({ cacheName, url, madeFor }, body, digest) {
  const headers = { "Made-For": madeFor, Digest: digest };
  // Opening a cache would bring back one that has been cleared away.
  if (await caches.has(cacheName)) await (await caches.open(cacheName)).put(url, new Response(body, { headers }));
}

export async function keepSnapshot(place, blob) {
  await put(place, blob, await digestOf(await blob.arrayBuffer()));
}

/** Leave a note in its place, since another made by this browser for this release would fail in the same way. */
export function refuseSnapshot(place) {
  return put(place, null, REFUSED).catch(() => {});
}

/** Gives the response that is `kept` for this release and browser, or says that one was `refused`, or neither. */
export async function findSnapshot({ cacheName, url, madeFor }) {
  try {
    const kept = keptOffline() && (await caches.match(url, { cacheName }));
    if (!kept || kept.headers.get("Made-For") !== madeFor) return {};
    return kept.headers.get("Digest") === REFUSED ? { refused: true } : { kept };
  } catch {
    return {}; // The store can't be read.
  }
}

export async function soundBytes(kept) {
  const bytes = new Uint8Array(await kept.arrayBuffer().catch(() => 0));
  if ((await digestOf(bytes)) !== kept.headers.get("Digest")) throw new DamagedSnapshot("The snapshot is damaged");
  return bytes;
}
