"""The packs of compiled Python. Pyodide's own Python makes them, since bytecode differs between versions."""

from pathlib import Path
from tempfile import TemporaryDirectory

from dinoland.site import Files, node
from dinoland.site.files import digest_all, read_folder, under, write_file, write_folder
from dinoland.site.languages import voices
from dinoland.site.runtime import NODE_MODULES, RUNTIME, locked, markupsafe_sources

_CACHE = RUNTIME / "cache"
_PACKS_KEPT = 40


def make_packs(sources: Files) -> Files:
    """`python`, `game` and one of the `words` start the daily. The first seldom changes. `more` is the rest."""
    names = ["python", "game", "more", *(f"words-{say.language}" for say in voices(sources))]
    with locked():
        library = _compiled_library()
        key = digest_all(sources | read_folder(node.TOOLS) | {library.name: b""})
        cached = {name: _CACHE / f"{key}-{name}.pack" for name in names}
        if not all(path.is_file() for path in cached.values()):
            _forget_old_builds()
            made = _in_pyodide("pack", library, sources)
            for name, path in cached.items():
                write_file(path, made[name])
        return {name: path.read_bytes() for name, path in cached.items()}


def _compiled_library() -> Path:
    """All of the standard library, PyScript and MarkupSafe. This is the slow step, so it is kept."""
    stock = NODE_MODULES / "pyodide/python_stdlib.zip"
    pyscript = read_folder(NODE_MODULES / "@pyscript/core/src/stdlib/pyscript", "*.py")
    sources = under("pyscript", pyscript) | markupsafe_sources() | {stock.name: stock.read_bytes()}
    sources |= read_folder(node.TOOLS, "sitecustomize.py")
    library = _CACHE / f"{digest_all(sources | read_folder(node.TOOLS, 'bytecode.py'))}-library.zip"
    if not library.is_file():
        write_file(library, _in_pyodide("compile", stock, sources)["library.zip"])
    return library


def _in_pyodide(task: str, library: Path, sources: Files) -> Files:
    with TemporaryDirectory() as scratch:
        write_folder(Path(scratch, "in"), sources)
        Path(scratch, "out").mkdir()
        node.run("node", node.TOOLS / "in-pyodide.mjs", task, library, scratch)
        return read_folder(Path(scratch, "out"))


def _forget_old_builds() -> None:
    packs = sorted(_CACHE.glob("*.pack"), key=lambda path: path.stat().st_mtime)
    for path in packs[:-_PACKS_KEPT]:
        path.unlink()
