"""Spares the built site two parts of Pyodide that the game never uses. Python runs this before Pyodide's own start-up.

The event loop and the package installer bring in half of all the modules that Pyodide imports. Without them, Python
can't await anything, so no function in static/js may return a promise to it.
"""

import gc
import site
import sys
from types import ModuleType


class _Folder:
    def __init__(self, path: str) -> None:
        self._path = path

    def __str__(self) -> str:
        return self._path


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

# Start-up makes many objects and next to no garbage. `dinoland.browser` turns the collector on again.
gc.disable()
