"""Shortens the built site's start-up. Python runs this before Pyodide's own start-up.

The event loop and the package installer bring in half of all the modules that Pyodide imports, so both are left out.
Without them, Python can't await anything, so no function in static/js may return a promise to it.
"""

import gc
import marshal
import os
import site
import sys
from types import ModuleType

_PYC_HEADER = 16
_ModuleSpec = sys.modules["_frozen_importlib"].ModuleSpec  # `importlib.machinery` would be one more import.


class _Folder:
    def __init__(self, path: str) -> None:
        self._path = path

    def __str__(self) -> str:
        return self._path


class _Bundle:
    """Imports the game's first modules from one file. Finding each as a file would cost more than running it."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._folder = os.path.dirname(path)
        self._files: dict[str, bytes] = {}

    def find_spec(self, name: str, *_: object) -> object:
        if name == "dinoland" and os.path.exists(self._path):  # The file arrives while Python starts.
            with open(self._path, "rb") as file:
                self._files = marshal.loads(file.read())
        path = name.replace(".", "/")
        is_package = f"{path}/__init__.pyc" in self._files
        if not is_package and f"{path}.pyc" not in self._files:
            return None
        origin = f"{path}/__init__.pyc" if is_package else f"{path}.pyc"
        spec = _ModuleSpec(name, self, origin=origin, is_package=is_package)
        if is_package:  # The rest of the package arrives there, as ordinary files.
            spec.submodule_search_locations.append(f"{self._folder}/{path}")
        return spec

    def take_in_files(self) -> None:
        """A snapshot is of memory alone, so each module that is yet to be imported moves in here."""
        for folder, _, names in os.walk(self._folder):
            for path in {f"{folder}/{name}" for name in names} - {self._path}:
                name = path.removeprefix(f"{self._folder}/")
                assert name.endswith(".pyc"), f"a start from a snapshot would not find {name}"
                if name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".") not in sys.modules:
                    with open(path, "rb") as file:
                        self._files[name] = file.read()
        sys.path_importer_cache.clear()  # Its finders remember what each folder held.

    def create_module(self, _: object) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ and module.__spec__.origin
        exec(marshal.loads(memoryview(self._files[module.__spec__.origin])[_PYC_HEADER:]), vars(module))


def _stand_in(name: str, **attributes: object) -> None:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(attributes)


_stand_in("asyncio")
_stand_in("pyodide.webloop", _initialize_event_loop=lambda: None)
_stand_in(
    "pyodide._package_loader",
    SITE_PACKAGES=_Folder(site.getsitepackages()[0]),
    DSO_DIR=_Folder("/usr/lib"),
    init_loaded_packages=lambda: None,
)

bundle = _Bundle(os.path.join(os.path.dirname(__file__), "game.bundle"))
sys.meta_path.insert(0, bundle)  # type: ignore[arg-type]

# Start-up makes many objects and next to no garbage. `dinoland.browser` turns the collector on again.
gc.disable()
