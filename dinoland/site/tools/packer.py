"""Works out which modules go in which pack, and writes the packs. This runs inside Pyodide."""

import ast
import codecs
import dis
import json
import marshal
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from types import CodeType
from zipfile import ZipFile

from .bytecode import RESULTS, compiled, read_sources

# Python's C code imports these when it first needs them, so no import statement shows them.
_IMPORTED_FROM_C = ("_strptime", "_pylong", "copyreg", "warnings")
# Any code may need a codec, so they all go in the first pack.
_USUAL_CODECS = ("ascii", "latin-1", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "unicode-escape")
_MARSHAL_WITHOUT_REFERENCES = 2  # Later versions write bytes that depend on reference counts.
_CATALOGUES = "dinoland/words/languages/"
_LISTED = "dinoland/match/variants/"  # The game looks in this folder, so its modules must be files.
_SELF_TESTS = ("main", "_main", "test", "_test")


def write_packs(at_start: set[str]) -> None:
    sources = read_sources()
    trees = [ast.parse(source, name) for name, source in sources.items() if name.endswith(".py")]
    game = dict(_shipped(name, source) for name, source in sources.items())
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        library = {name: archive.read(name) for name in archive.namelist()}

    for name in sys.modules.keys() - at_start:  # Forget what only this packer has imported.
        del sys.modules[name]
    first = at_start | _codec_modules(trees)
    named = {name for tree in trees for name in _named_imports(tree)} | set(_IMPORTED_FROM_C)
    every = _with_their_imports(named | _late_imports(named, library), library)
    python = _files_of(first, library)
    # Data goes with the modules of its own folder.
    folders = {name.rpartition("/")[0] for name in _files_of(first, game)}
    core = _files_of(first, game) | {
        name: data for name, data in game.items() if not name.endswith(".pyc") and name.rpartition("/")[0] in folders
    }
    rest = _files_of(every, library) | game
    _write("python", python)
    _write("game", _bundled(core))
    for name in game:
        if name.startswith(_CATALOGUES) and name not in core:
            _write(f"words-{name.removeprefix(_CATALOGUES).removesuffix('.pyc').replace('_', '-')}", {name: game[name]})
    _write("more", {name: content for name, content in rest.items() if name not in python and name not in core})


def _bundled(files: dict[str, bytes]) -> dict[str, bytes]:
    """The modules as one file, which sitecustomize.py imports from."""
    modules = {name: files[name] for name in sorted(files) if name.endswith(".pyc") and not name.startswith(_LISTED)}
    data = {name: content for name, content in files.items() if name not in modules}
    return data | {"game.bundle": marshal.dumps(modules, _MARSHAL_WITHOUT_REFERENCES)}


def _shipped(name: str, source: bytes) -> tuple[str, bytes]:
    return (f"{name}c", compiled(name, source)) if name.endswith(".py") else (name, source)


def _named_imports(tree: ast.AST) -> Iterator[str]:
    """Names that may be modules. In `from a import b`, only trying can tell whether `a.b` is one."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _codec_modules(trees: list[ast.Module]) -> set[str]:
    """The usual codecs, and any that a string in our source names."""
    constants = {node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    for name in *_USUAL_CODECS, *constants:
        if isinstance(name, str) and 3 < len(name) < 20 and name.isascii():
            with suppress(LookupError, ValueError):
                codecs.lookup(name)
    return {name for name in sys.modules if name.startswith("encodings.")}


def _late_imports(modules: set[str], library: dict[str, bytes]) -> set[str]:
    """What standard modules import inside their functions, as `Counter.most_common` does `heapq`."""
    standard = [name for name in modules if name.partition(".")[0] in sys.stdlib_module_names]
    codes = [marshal.loads(content[16:]) for content in _files_of(standard, library).values()]
    return {name for code in codes for inner in _inner_code(code) for name in _imports_of(inner)}


def _inner_code(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType) and constant.co_name not in _SELF_TESTS:
            yield constant
            yield from _inner_code(constant)


def _imports_of(code: CodeType) -> set[str]:
    if dis.opmap["IMPORT_NAME"] not in code.co_code[::2]:  # Disassembling is slow.
        return set()
    return {step.argval for step in dis.get_instructions(code) if step.opname == "IMPORT_NAME"}


def _with_their_imports(modules: set[str], library: dict[str, bytes]) -> set[str]:
    """Importing them is the only sure way to learn what they need."""
    for name in sorted(modules):
        if _files_of([name], library):
            with suppress(ImportError):  # Such as a module for another operating system.
                import_module(name)
    return set(sys.modules)


def _files_of(modules: Iterable[str], files: dict[str, bytes]) -> dict[str, bytes]:
    paths = [name.replace(".", "/") for name in modules if not _needs_no_file(name)]
    return {file: files[file] for path in paths for file in (f"{path}.pyc", f"{path}/__init__.pyc") if file in files}


def _needs_no_file(name: str) -> bool:
    """A module that is frozen into Python, or one that sitecustomize.py stands in for."""
    spec = getattr(sys.modules.get(name), "__spec__", None)
    return name in sys.modules and (spec is None or spec.origin == "frozen")


def _write(pack: str, files: dict[str, bytes]) -> None:
    """static/js/boot/files.js reads this format."""
    names = sorted(files)
    sizes = json.dumps({name: len(files[name]) for name in names}, separators=(",", ":"))
    (RESULTS / pack).write_bytes(b"".join([sizes.encode(), b"\n", *(files[name] for name in names)]))
