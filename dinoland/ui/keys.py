"""What each key does."""

from dinoland.rules.sheet import FACES
from dinoland.ui.events import Key, Press

_ARROWS = {"ArrowUp": "n", "ArrowRight": "e", "ArrowDown": "s", "ArrowLeft": "w"}
_PAGES = {"PageDown": "e", "PageUp": "w"}
_NAMED = {"Enter": "confirm", "Backspace": "step-back", "Escape": "cancel", " ": "tap"}
_LETTERS = {"r": "turn", "m": "mirror", "h": "hint", "p": "read-park", "c": "read-coming", "s": "read-status"}


def _letter(key: Key) -> str:
    """The letter on the key's cap, or by its position under an input method or a script other than Latin."""
    if len(key.key) == 1 and key.key.isascii():
        return key.key.lower()
    return key.code.removeprefix("Key").lower() if key.code.startswith("Key") else ""


def meaning(key: Key, letter_keys: bool) -> Press | None:
    letter = _letter(key)
    if key.control:
        return Press("redo" if key.shift or letter == "y" else "undo") if letter in ("z", "y") else None
    if side := _ARROWS.get(key.key) or (key.key == "Process" and _ARROWS.get(key.code)):
        return Press("look" if key.shift else "move", side)
    if key.key in _PAGES:  # what a presenter's clicker sends
        return Press("page", _PAGES[key.key])
    if key.key in _NAMED:
        return Press(_NAMED[key.key])
    if not letter_keys:
        return None
    if key.key in ("?", "？") or (key.key == "Process" and key.code == "Slash" and key.shift):
        return Press("keys")
    if key.key in map(str, FACES):
        return Press("roll", key.key)
    return Press(_LETTERS[letter]) if letter in _LETTERS else None
