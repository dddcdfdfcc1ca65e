"""What our start-up assumes of Pyodide's and PyScript's insides. docs/hosting.md says what each patch is for."""

from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from dinoland.site import SiteError

_LOADER, _GLUE, _LIBRARY = "pyodide/pyodide.mjs", "pyodide/pyodide.asm.mjs", "pyodide/python_stdlib.zip"
_PYSCRIPT = "@pyscript/core/dist/core-*.js"
_STAND_INS = "dinoland/site/tools/sitecustomize.py"


class Patch(NamedTuple):
    name: str
    ours: str  # the file that makes it
    theirs: str  # the files that it relies on, under node_modules
    assumed: tuple[str, ...]  # texts that those must hold


PATCHES = (
    Patch("fetch", "static/js/boot/python.js", _LOADER, ("response:fetch(", "pyodide.asm.wasm", "python_stdlib.zip")),
    Patch("instantiateStreaming", "static/js/boot/python.js", _LOADER, ("await WebAssembly.instantiateStreaming(",)),
    Patch(
        "error marker",
        "static/js/boot/no-wasm-gc.js",
        _LOADER,
        ("WebAssembly.compile(", "WebAssembly.CompileError)return"),
    ),
    Patch(
        "trampoline",
        "static/js/boot/no-wasm-gc.js",
        _GLUE,
        (
            "getWasmTrampolineModule()}catch(e){return 0}",
            b"trampoline_call".hex(),
            "wasmTable.get(func)(arg1,arg2,arg3)",
        ),
    ),
    Patch(
        "WebGL",
        "static/js/boot/python.js",
        _GLUE,
        ("_emscripten_glViewport", "Object.entries(GOT)){if(entry.value==-1)"),
    ),
    Patch(
        "exports",
        "dinoland/site/exports.py",
        _GLUE,
        (";function assignWasmExports(", '_PyLong_Type=Module["_PyLong_Type"]=wasmExports["PyLong_Type"]'),
    ),
    Patch(
        "snapshot",
        "static/js/boot/memory.js",
        _GLUE,
        (
            'Module["noInitialRun"]',
            'Module["onRuntimeInitialized"]',
            'Module["growMemory"]=',
            "return[null,API.config.jsglobals,API.public_api,API,",
            "API.serializeHiwireState=",
            "API.finalizeBootstrap=",
        ),
    ),
    Patch("on_fatal", "static/js/boot/main.js", _GLUE, ("API.on_fatal(",)),
    Patch("indexedDB", "static/js/boot/pyscript.js", _PYSCRIPT, ("indexedDB.open(", ".getAllKeys()", "onsuccess(")),
    Patch("runPython", "static/js/boot/pyscript.js", _PYSCRIPT, ('"_pyscript"].map(e=>`del ${e}`)',)),
    Patch("hooks", "static/js/boot/pyscript.js", _PYSCRIPT, ("onBeforeRunAsync:new ", "codeBeforeRun:new ")),
    Patch("mpy-config", "dinoland/site/page.py", _PYSCRIPT, ("-config`",)),
    Patch("pyodide.webloop", _STAND_INS, _LIBRARY, ("from .webloop import _initialize_event_loop\n",)),
    Patch(
        "pyodide._package_loader",
        _STAND_INS,
        _GLUE,
        ("package_loader.init_loaded_packages()", "SITE_PACKAGES.__str__()", "DSO_DIR.__str__()"),
    ),
)


def _text(path: Path) -> str:
    if path.suffix != ".zip":
        return path.read_text(encoding="utf-8")
    with ZipFile(path) as library:
        return (library.read("pyodide/__init__.py") + library.read("_pyodide/__init__.py")).decode()


def check_patches(node_modules: Path) -> None:
    for name, ours, theirs, assumed in PATCHES:
        text = "".join(map(_text, node_modules.glob(theirs)))
        if missing := next((part for part in assumed if part not in text), None):
            raise SiteError(f"The {name} patch in {ours} assumes that {theirs} holds {missing!r}. It no longer does.")
