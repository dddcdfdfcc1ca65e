// Starts a Python that knows no player, and keeps a snapshot of it for the page's next start.
import { fetchFiles } from "../boot/files.js";
import { recording } from "../boot/memory.js";
import { startPython } from "../boot/python.js";
import { keepSnapshot } from "../boot/snapshot.js";

async function make(release, wasm, place) {
  const { create, copy } = recording();
  const files = fetchFiles(release, [...release.packs, ...Object.values(release.words)]);
  const pyodide = await startPython(release, Promise.resolve(wasm), files, create);
  pyodide.pyimport("dinoland.browser.rehearsal").rehearse(...Object.keys(release.words));
  await keepSnapshot(place, copy());
}

// After a failure, such as a full disk, the next visit starts plainly and tries again.
onmessage = ({ data }) => make(...data).catch(console.warn).finally(() => postMessage("ended"));
