"""Compiles Python to bytecode. This runs inside Pyodide."""

import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

SOURCES = Path("/job/in")
RESULTS = Path("/job/out")


def compiled(name: str, source: bytes) -> bytes:
    """A .pyc file with no date in it, so that the same source gives the same bytes."""
    # Pyodide builds some of its classes' behaviour from their docstrings.
    # The game keeps its assertions, so that it behaves here as it does under test.
    whole = name.startswith(("_pyodide/", "dinoland/"))
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if whole else 2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def read_sources() -> dict[str, bytes]:
    return {str(path.relative_to(SOURCES)): path.read_bytes() for path in sorted(SOURCES.rglob("*")) if path.is_file()}


def compile_library() -> None:
    with ZipFile(SOURCES / "python_stdlib.zip") as stock, ZipFile(RESULTS / "library.zip", "w") as library:
        for name, source in ({name: stock.read(name) for name in stock.namelist()} | read_sources()).items():
            if name.endswith(".py"):
                library.writestr(ZipInfo(f"{name}c"), compiled(name, source))
