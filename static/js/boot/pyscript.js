// Starts PyScript in a way that suits a strict Content-Security-Policy and a browser that blocks storage.
import { importModule } from "./python.js";

function answering(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}

// PyScript waits for a package cache in IndexedDB, for ever if that is denied. We install no packages, so it gets an
// empty one.
const emptyStore = { getAllKeys: () => answering([]) };
const emptyDatabase = { transaction: () => ({ objectStore: () => emptyStore }), close() {} };

/** PyScript writes its Python package out as source before it runs a script. The packs hold it compiled. */
export function skipPrelude(pyodide) {
  const { runPython } = pyodide;
  pyodide.runPython = (code) => {
    pyodide.runPython = runPython;
    return runPython(code.split("\ndel _pyscript\n").pop());
  };
}

export async function startPyScript(url, onError) {
  Object.defineProperty(window, "indexedDB", { value: { open: () => answering(emptyDatabase) }, configurable: true });
  const { hooks } = await importModule(url);
  hooks.worker.onBeforeRunAsync.clear(); // PyScript would pass it through `Function`, which the policy forbids.
  hooks.main.codeBeforeRun.clear();
  hooks.main.onReady.add(({ io }) => (io.stderr = onError));
}
