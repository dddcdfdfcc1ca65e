// Keeps Pyodide's two small wasm-gc modules from being compiled. With CPython's call trampoline Python fails to load on
// iOS 18.3 (WebKit bug 293113), and Pyodide used to keep its error marker off iOS for the same reason. Each has a
// fallback in JavaScript, which Pyodide takes when the module does not compile. Every browser gets the fallbacks, since
// a worker can't tell an iPad from a Mac, and so that the tests run what an iPhone runs.
const EXPORTS = /trampoline_call|Jsv_GetError_import/;
const LARGEST = 1000; // bytes

function refusing(bytes) {
  if (bytes.byteLength < LARGEST && EXPORTS.test(new TextDecoder().decode(bytes))) {
    throw new WebAssembly.CompileError("wasm-gc is kept off");
  }
  return bytes;
}

export async function withoutWasmGc(load) {
  const { Module, compile } = WebAssembly;
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes, ...rest]) => new Module(refusing(bytes), ...rest) });
  WebAssembly.compile = async (bytes, ...rest) => compile(refusing(bytes), ...rest);
  try {
    return await load();
  } finally {
    Object.assign(WebAssembly, { Module, compile });
  }
}

/** The fallback trampoline asks the function table for each call, which is slow. We load no library, so it never changes. */
export async function instantiateWithQuickTrampoline(module, imports) {
  const known = [];
  imports.env._PyEM_TrampolineCall_JS = (index, one, two, three) => (known[index] ??= table.get(index))(one, two, three);
  const instance = await WebAssembly.instantiate(module, imports);
  const table = instance.exports.__indirect_function_table;
  for (let index = 0; index < table.length; index++) known.push(null); // An array with holes would be a slow one.
  return instance;
}
