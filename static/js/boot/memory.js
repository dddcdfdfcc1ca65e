// Copies a started Python out of Pyodide's memory, and into another Pyodide's in place of starting it. Pyodide's own
// snapshots need its event loop, and are the whole memory, of which two thirds is as every start finds it.

const BLOCK = 65536; // bytes

/** Pyodide expects Python to hold seven JavaScript objects. The last four are the event loop's, and ours has none. */
function expectNoEventLoop(api) {
  const { getExpectedKeys } = api;
  api.getExpectedKeys = () => getExpectedKeys().slice(0, 3);
}

function changedBlocks(before, now) {
  const starts = Array.from({ length: now.length / BLOCK }, (_, number) => number * BLOCK);
  return starts.filter((start) => now.subarray(start, start + BLOCK).some((byte, at) => byte !== (before[start + at] ?? 0)));
}

/** `create` is for `startPython`. After that, `copy` gives a line of JSON, and then the blocks that it lists. */
export function recording() {
  let module, before;
  return {
    async create(createModule, settings) {
      settings.onRuntimeInitialized = () => (before = settings.HEAPU8.slice());
      return (module = await createModule(settings));
    },
    copy() {
      expectNoEventLoop(module.API);
      const references = module.API.serializeHiwireState(); // This throws if Python holds any other JavaScript object.
      const memory = module.HEAPU8;
      const starts = changedBlocks(before, memory);
      const blocks = starts.map((start) => memory.subarray(start, start + BLOCK));
      return new Blob([JSON.stringify({ size: memory.length, starts, references }), "\n", ...blocks]);
    },
  };
}

/** A `create` for `startPython`, from the bytes of such a copy. */
export const restoring = (bytes) => async (createModule, settings) => {
  let end = bytes.indexOf(10) + 1;
  const { size, starts, references } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  settings.noInitialRun = true;
  const module = await createModule(settings);
  if (size > module.HEAPU8.length) module.growMemory(size);
  for (const start of starts) module.HEAPU8.set(bytes.subarray(end, (end += BLOCK)), start);
  bytes = null; // Pyodide keeps this function for as long as it lives.
  expectNoEventLoop(module.API);
  const { finalizeBootstrap } = module.API;
  module.API.finalizeBootstrap = () => finalizeBootstrap(references);
  return module;
};
