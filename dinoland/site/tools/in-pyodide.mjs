// Runs one task of the build in Pyodide: `node in-pyodide.mjs compile|pack LIBRARY.zip FOLDER`.
// The task reads FOLDER/in and writes FOLDER/out.
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [task, library, folder] = process.argv.slice(2);

const TASKS = {
  compile: "from tools.bytecode import compile_library; compile_library()",
  // The modules are noted before the packer has imported any of its own.
  pack: `
import dinoland.browser.start, dinoland.browser.rehearsal, dinoland.words.languages
at_start = set(sys.modules)
from tools.packer import write_packs
write_packs(at_start)`,
};

const pyodide = await loadPyodide({ stdLibURL: library, env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/job", folder);
pyodide.mountNodeFS("/build/tools", fileURLToPath(new URL(".", import.meta.url)));

// Just enough of a page for PyScript and the shell to be imported.
globalThis.document = {};
pyodide.registerJsModule("polyscript", { config: {}, js_modules: {}, lazy_py_modules: {}, storage: {}, workers: {} });
pyodide.registerJsModule("_pyscript", { PyWorker: {}, js_import: {}, fs: {}, interpreter: {} });
pyodide.registerJsModule("page_js", {});

try {
  pyodide.runPython(`import sys; sys.path += ["/job/in", "/build"]\n${TASKS[task]}`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
