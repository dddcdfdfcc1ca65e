"""What each key does."""

from dinoland.rules.sheet import FACES
from dinoland.ui.core.actions import Action
from dinoland.ui.core.events import Key, Press

_ARROWS = {"ArrowUp": "n", "ArrowRight": "e", "ArrowDown": "s", "ArrowLeft": "w"}
_PAGES = {"PageDown": "e", "PageUp": "w"}
_NAMED = {"Enter": Action.CONFIRM, "Backspace": Action.STEP_BACK, "Escape": Action.CANCEL, " ": Action.TAP}
_LETTERS = {
    "r": Action.TURN,
    "m": Action.MIRROR,
    "f": Action.FIND_PLACE,
    "v": Action.LEAD,
    "h": Action.HINT,
    "w": Action.WISH,
    "p": Action.READ_PARK,
    "c": Action.READ_COMING,
    "s": Action.READ_STATUS,
}


def _letter(key: Key) -> str:
    """The letter on the key's cap, or by its position under an input method or a script other than Latin."""
    if len(key.key) == 1 and key.key.isascii():
        return key.key.lower()
    return key.code.removeprefix("Key").lower() if key.code.startswith("Key") else ""


def meaning(key: Key, letter_keys: bool) -> Press | None:
    letter = _letter(key)
    if key.control:
        return Press(Action.REDO if key.shift or letter == "y" else Action.UNDO) if letter in ("z", "y") else None
    if side := _ARROWS.get(key.key) or (key.key == "Process" and _ARROWS.get(key.code)):
        return Press(Action.EXPLORE if key.shift else Action.MOVE, side)
    if key.key in _PAGES:  # what a presenter's clicker sends
        return Press(Action.PAGE, _PAGES[key.key])
    if key.key in _NAMED:
        return Press(_NAMED[key.key])
    if not letter_keys:
        return None
    if key.key in ("?", "？") or (key.key == "Process" and key.code == "Slash" and key.shift):
        return Press(Action.KEYS)
    if key.key in map(str, FACES):
        return Press(Action.ROLL, key.key)
    return Press(_LETTERS[letter]) if letter in _LETTERS else None
