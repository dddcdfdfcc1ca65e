// Starts the page's Python from a snapshot if there is a sound one, and has one made for next time if there is not.
import { DownloadError } from "./download.js";
import { restoring } from "./memory.js";
import { startPython } from "./python.js";
import { DamagedSnapshot, findSnapshot, refuseSnapshot, snapshotPlace, soundBytes } from "./snapshot.js";

export function quickStart(release, wasm) {
  const place = snapshotPlace(release);
  let wanted = false;
  let restored = false;

  /** Gives Pyodide with the game imported, or nothing if Python must start plainly. */
  async function restore() {
    const { kept, refused } = await findSnapshot(place);
    wanted = !kept && !refused;
    if (!kept) return;
    try {
      const create = soundBytes(kept).then(restoring);
      create.catch(() => {}); // Pyodide's scripts load meanwhile, and the failure comes out below.
      const pyodide = await startPython(release, wasm, Promise.resolve([]), async (...details) => (await create)(...details));
      restored = true;
      performance.mark("dinoland-restored");
      return pyodide;
    } catch (error) {
      await wasm; // Its failure, like a download's, is not the snapshot's fault.
      if (error instanceof DownloadError) throw error;
      console.warn(error);
      wanted = error instanceof DamagedSnapshot;
      if (!wanted) refuseSnapshot(place);
    }
  }

  /** Python has failed. If it came from a snapshot, the next start does without. */
  function distrust() {
    if (restored) refuseSnapshot(place);
  }

  /** In a worker, which takes no time from play, and can't see the player's store. */
  async function prepareNext() {
    if (!wanted) return;
    const worker = new Worker(release.snapshotMaker, { type: "module" });
    worker.onmessage = () => worker.terminate();
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
    };
    worker.postMessage([release, await wasm, place]);
  }

  return { restore, distrust, prepareNext };
}
