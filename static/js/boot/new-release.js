// A deploy takes the last release's files off the host. With no service worker to keep them, an open page that needs
// one can only go on as the new release.

const LEFT = "dinoland-left-release";
const PATIENCE = 5000;

/** A Wi-Fi login page names no release at all. */
async function replaced(id) {
  try {
    const response = await fetch(".", { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) });
    const page = await response.text();
    return response.ok && /<meta name="?release/.test(page) && !page.includes(id);
  } catch {
    return false;
  }
}

/** Not twice, since a cache may hand out the old page again; and not with storage blocked, which would lose the game. */
function mayLeaveUnasked(id) {
  try {
    if (!localStorage || sessionStorage.getItem(LEFT) === id) return false;
    sessionStorage.setItem(LEFT, id);
    return true;
  } catch {
    return false;
  }
}

/** Call this when a file of the release can't be had. It says whether the page is reloading. */
export async function reloadIfReplaced(isRetry = false) {
  const id = dinoland.release?.id;
  if (!id || !(await replaced(id)) || !(mayLeaveUnasked(id) || isRetry)) return false;
  location.reload();
  return true;
}
