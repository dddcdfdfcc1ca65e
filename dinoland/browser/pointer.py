"""A finger, pen or mouse on the board, as the game's events. static/js/page/pointer.js listens for them."""

from typing import Literal

from dinoland.browser.dom import Send
from dinoland.ui.core.events import Pointer, PointerKind
from dinoland.ui.core.fingers import Fingers


class BoardPointer:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._fingers = Fingers()
        self._last = Pointer("leave", 0, 0)

    def hear(
        self, kind: PointerKind | Literal["tap"], finger: int, tool: str, x: float, y: float, time: float, alone: bool
    ) -> None:
        """It is `alone` if no other pointer of its `tool` is down, whatever has gone unreported."""
        fingers, touch, pen = self._fingers, tool == "touch", tool == "pen"
        match kind:
            case "tap":
                pointers = [Pointer("down", x, y, touch), Pointer("up", x, y, touch)]
            case "down":
                if alone and all(other.pen == pen for other in fingers.down.values()):
                    self._fingers = Fingers()
                pointers = self._fingers.land(finger, Pointer(kind, x, y, touch), time, pen=pen)
            case "drag":
                pointers = fingers.move(finger, Pointer(kind, x, y, touch)) if finger in fingers.down else []
            case "up":
                pointers = fingers.lift(finger, Pointer(kind, x, y, touch))
            case "cancel":
                pointers = fingers.lift(finger, self._last._replace(kind=kind))
            case _:
                pointers = [Pointer(kind, x, y) if kind == "hover" else self._last._replace(kind=kind)]
        for pointer in pointers:
            self._last = pointer
            self._send(pointer)
