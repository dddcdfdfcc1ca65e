// Keeps one whole release for offline play. The build defines RELEASE as its id and the paths of its files.

const SCOPE = registration.scope;
const PREFIX = `dinoland ${SCOPE} `; // One host may serve the game from several folders.
const CACHE = PREFIX + RELEASE.id;
const ANY = { ignoreVary: true, ignoreSearch: true };

const isAsset = (url) => url.startsWith(`${SCOPE}assets/`);

async function fetchChecked(url, digest, cache) {
  const response = await fetch(url, { cache });
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  const found = [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!response.ok || !found.startsWith(digest)) throw new Error(`${url} is not of this release`);
  return response;
}

/** An asset's path changes with its content, so any copy that we hold is good. */
async function fetchAsset(url, digest) {
  return (await caches.match(url, ANY)) ?? fetchChecked(url, digest, "force-cache").catch(() => fetchChecked(url, digest, "reload"));
}

/** Hosts may add to a page, so it is known by the release that it names and not by its hash. */
async function fetchPage() {
  const response = await fetch(SCOPE, { cache: "no-cache" });
  if (!response.ok || !(await response.clone().text()).includes(RELEASE.id)) throw new Error("The page is not of this release");
  return new Response(response.body, response); // A navigation refuses a response that came by a redirect.
}

// If any file is missing or wrong the install fails, and the release before it stays in use.
async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(
    Object.entries(RELEASE.files).map(async ([path, digest]) => {
      const url = SCOPE + path;
      await cache.put(url, await (isAsset(url) ? fetchAsset(url, digest) : fetchChecked(url, digest, "no-cache")));
    }),
  );
  await cache.put(SCOPE, await fetchPage());
  // An open game goes on undisturbed, since its own release stays cached. The next load gets this one.
  await skipWaiting();
}

async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname;
  const cacheName = isAsset(url) ? undefined : CACHE;
  return (await caches.match(url === `${SCOPE}index.html` ? SCOPE : url, { ...ANY, cacheName })) ?? fetch(request);
}

/** Older releases go once a game of this one is the only page open. */
async function tidy(releaseId) {
  const pages = (await clients.matchAll({ includeUncontrolled: true })).filter((page) => page.url.startsWith(SCOPE));
  if (releaseId !== RELEASE.id || pages.length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  // Caches are listed oldest first, and a later one may be a release that is arriving now.
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(tidy(event.data)));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SCOPE)) event.respondWith(respond(event.request));
});
