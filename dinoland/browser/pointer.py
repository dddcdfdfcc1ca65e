"""A finger, pen or mouse on the board, as the game's events."""

from pyodide.ffi import JsException
from pyscript import window

from dinoland.browser.dom import Js, Send, listen
from dinoland.ui.events import Pointer, PointerKind

_UNITS_PER_CELL = 100
_STEPS_PER_CELL = 4  # A move within one step changes nothing that the player could see.
_CLICK_MILLISECONDS = 1000  # A click this soon after a pointer was lifted is that pointer's.


class BoardPointer:
    def __init__(self, app: Js, send: Send) -> None:
        self._send = send
        self._pressed: int | None = None  # the id of the pointer that is down
        self._last = Pointer("leave", 0, 0)
        self._lifted_at: float | None = None
        listen(app, "pointerdown", self._down)
        # On the window, since a drag may start beside the board, and a repaint may take the board from under it.
        listen(window, "pointermove", self._move)
        listen(window, "pointerup", self._up)
        listen(window, "pointercancel", self._cancel)
        listen(app, "pointerleave", self._leave, capture=True)
        listen(app, "click", self._click)

    def tap(self, cell: Js, touch: bool = False) -> None:
        """Press and lift at the centre of a `data-cell` element."""
        if board := cell.closest("[data-board]"):
            box = cell.getBoundingClientRect()
            x, y = _in_cells(board, box.left + box.width / 2, box.top + box.height / 2)
            self._tell(Pointer("down", x, y, touch))
            self._tell(Pointer("up", x, y, touch))

    def _down(self, event: Js) -> None:
        """A drag may also start beside the board, on a `data-drag` element."""
        board = event.target.closest("[data-board], [data-drag]") and window.document.querySelector("[data-board]")
        if not (board and event.isPrimary and event.button == 0):
            return
        self._pressed = event.pointerId
        if event.pointerType == "mouse":  # A finger stays with what it touched, and iOS can't hand it on.
            try:
                board.setPointerCapture(self._pressed)
            except JsException:  # An assistive tool's pointer may be one that the browser does not know.
                window.console.debug("The pointer could not be captured")
        self._tell(_pointer("down", board, event))

    def _move(self, event: Js) -> None:
        kind: PointerKind
        if event.pointerId == self._pressed:
            kind, board = "drag", window.document.querySelector("[data-board]")
        elif self._pressed is None and event.pointerType == "mouse":
            kind, board = "hover", hasattr(event.target, "closest") and event.target.closest("[data-board]")
        else:
            return
        if not board:
            return
        moved = _pointer(kind, board, event)
        if self._last.kind == "leave" or _step(moved) != _step(self._last):
            self._tell(moved)

    def _up(self, event: Js) -> None:
        if event.pointerId != self._pressed:
            return
        board = window.document.querySelector("[data-board]")
        self._pressed, self._lifted_at = None, event.timeStamp
        self._tell(_pointer("up", board, event) if board else self._last._replace(kind="cancel"))

    def _cancel(self, event: Js) -> None:
        if event.pointerId == self._pressed:
            self._pressed = None
            self._tell(self._last._replace(kind="cancel"))

    def _leave(self, event: Js) -> None:
        if self._pressed is None and event.pointerType == "mouse" and event.target.hasAttribute("data-board"):
            self._tell(self._last._replace(kind="leave"))

    def _click(self, event: Js) -> None:
        """A screen reader or a script clicks with no pointer."""
        lifted_at, self._lifted_at = self._lifted_at, None
        if event.isTrusted and lifted_at is not None and event.timeStamp - lifted_at < _CLICK_MILLISECONDS:
            return
        if cell := event.target.closest("[data-cell]"):
            self.tap(cell)

    def _tell(self, pointer: Pointer) -> None:
        self._last = pointer
        self._send(pointer)


def _pointer(kind: PointerKind, board: Js, event: Js) -> Pointer:
    return Pointer(kind, *_in_cells(board, event.clientX, event.clientY), event.pointerType == "touch")


def _in_cells(board: Js, x: float, y: float) -> tuple[float, float]:
    point = window.DOMPoint.new(x, y).matrixTransform(board.getScreenCTM().inverse())
    return point.x / _UNITS_PER_CELL, point.y / _UNITS_PER_CELL


def _step(pointer: Pointer) -> tuple[float, float]:
    return pointer.x * _STEPS_PER_CELL // 1, pointer.y * _STEPS_PER_CELL // 1
