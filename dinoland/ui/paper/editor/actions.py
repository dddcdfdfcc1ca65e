"""The editor's own actions."""

from enum import auto

from dinoland.ui.core.actions import Actions


class EditorAction(Actions):
    PART = auto()
    MEND = auto()
    TOOL = auto()
    CELL = auto()
    FENCE = auto()
    MORE_ROOM = auto()
    CLEAR = auto()
    RESIZE = auto()
    FIX_GATES = auto()
    MAY_MIRROR = auto()
    USE = auto()
    OPEN = auto()
    START_OVER = auto()
    TAKE_UP = auto()
    REMOVE_SHEET = auto()
