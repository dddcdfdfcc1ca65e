// Keeps the game for offline play, and looks for a new release.

const MINUTE = 60000;

/** `whenKept` is called once the whole release is in the store. */
export async function keepOffline(release, whenKept) {
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    navigator.serviceWorker.controller?.postMessage(release.id);
    // The browser looks by itself only when the page loads, and a tab or an installed game may stay open for weeks.
    let looked = -Infinity;
    const look = () => {
      if (document.hidden || performance.now() - looked < MINUTE) return;
      looked = performance.now();
      registration?.update().catch(() => {});
    };
    addEventListener("hashchange", look);
    document.addEventListener("visibilitychange", look);
    await navigator.serviceWorker.ready;
    await whenKept();
  } catch {
    // Blocked storage, plain HTTP and some in-app browsers have no service workers. The game still plays online.
  }
}
