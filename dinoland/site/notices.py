"""The licences of everything that the built site carries."""

import json
from importlib.metadata import distribution
from pathlib import Path

from dinoland.site import CHECKOUT
from dinoland.site.runtime import NODE_MODULES

# Pyodide's npm package comes without the texts of its own licence and Python's.
_TEXTS = Path(__file__).with_name("licences")


def licences() -> bytes:
    sections = {
        "Dino Land": _read(CHECKOUT / "LICENSE"),
        f"{_named('pyodide')}, less its unused exports; its source is at https://github.com/pyodide/pyodide": _read(
            _TEXTS / "pyodide.txt"
        ),
        "Python, within Pyodide; the standard library is cut down and compiled": _read(_TEXTS / "python.txt"),
        "Emscripten, within Pyodide": _read(_TEXTS / "emscripten.txt"),
        "MarkupSafe": distribution("markupsafe").read_text("licenses/LICENSE.txt"),
        **_npm_licences(),
    }
    return "\n".join(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text}" for title, text in sections.items()).encode()


def _npm_licences() -> dict[str, str]:
    """PyScript's files have its dependencies bundled in, so theirs are given too."""
    packages = json.loads(_read(CHECKOUT / "package-lock.json"))["packages"]
    names = [path.removeprefix("node_modules/") for path, facts in packages.items() if path and not facts.get("dev")]
    return {_named(name): _read(path) for name in names for path in sorted((NODE_MODULES / name).glob("LICEN[CS]E*"))}


def _named(package: str) -> str:
    facts = json.loads(_read(NODE_MODULES / package / "package.json"))
    return f"{facts['name']} {facts['version']}"


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
