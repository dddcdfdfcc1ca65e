// Starts Pyodide, for the page and for the worker, from WebAssembly and files that are already on their way.
import { fetching } from "./download.js";
import { writeFiles } from "./files.js";
import { instantiateWithQuickTrampoline, withoutWasmGc } from "./no-wasm-gc.js";

export const importModule = (url) => fetching(url, () => import(url));

/** Pyodide would compile a small module for each of some 270 functions that nothing of ours can call. */
function leaveWebGlUnlinked(module, imports) {
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    if (from === "GOT.func" && name.startsWith("emscripten_gl")) imports[from][name].value = 0;
  }
}

/**
 * Pyodide fetches its own WebAssembly, counts no bytes, and answers a failure with a warning and a promise that never
 * settles. It has no setting for any of that, so two globals stand in while it loads.
 */
async function withOurDownloads(skipped, wasm, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = (url, options) => (skipped.includes(`${url}`) ? Promise.resolve(new Response()) : fetch(url, options));
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const made = wasm.then(async (module) => {
          const instance = await instantiateWithQuickTrampoline(module, imports);
          leaveWebGlUnlinked(module, imports);
          return { module, instance };
        });
        made.catch(reject);
        return made;
      };
      load().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/** `wasm` and `files` are promises, of the compiled module and of Python's files. `create` is one of memory.js's. */
export async function startPython(release, wasm, files, create = (createModule, settings) => createModule(settings)) {
  const folder = release.pyodide;
  const skipped = [`${folder}pyodide.asm.wasm`];
  if (!release.sources) skipped.push(`${folder}python_stdlib.zip`); // The packs hold the standard library.
  const loading = withoutWasmGc(async () => {
    const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
      ["pyodide.js", "pyodide.asm.js"].map((name) => importModule(folder + name)),
    );
    return withOurDownloads(skipped, wasm, () =>
      loadPyodide({
        indexURL: folder,
        createPyodideModule: (settings) => create(createPyodideModule, settings),
        lockFileContents: release.lock,
        env: { PYTHONPATH: release.library, PYTHONDONTWRITEBYTECODE: "1" },
        // After a failed download Python must not start at all; the failure is reported below.
        fsInit: (fileSystem) => files.then((all) => writeFiles(fileSystem, release.library, all), () => new Promise(() => {})),
      }),
    );
  });
  return (await Promise.all([loading, wasm, files]))[0];
}
