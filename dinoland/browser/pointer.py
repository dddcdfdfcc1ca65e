"""A finger, pen or mouse on the board, as the game's events."""

from pyodide.ffi import JsException
from pyscript import window

from dinoland.browser.dom import Js, Send, listen
from dinoland.ui.events import Pointer, PointerKind
from dinoland.ui.fingers import Fingers

_UNITS_PER_CELL = 100
_STEPS_PER_CELL = 8  # A move within one step changes nothing that the player could see.
_CLICK_MILLISECONDS = 1000  # A click this soon after a pointer was lifted is that pointer's.


class BoardPointer:
    def __init__(self, app: Js, send: Send) -> None:
        self._send = send
        self._fingers = Fingers()
        self._width = 0  # the window's, at the last press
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
        if not (board and event.button == 0):
            return
        pen = event.pointerType == "pen"
        # No other of its kind is down, whatever has gone unreported.
        if event.isPrimary and all(other.pen == pen for other in self._fingers.down.values()):
            self._fingers = Fingers()
        if event.pointerType == "mouse":  # A finger stays with what it touched, and iOS can't hand it on.
            try:
                board.setPointerCapture(event.pointerId)
            except JsException:  # An assistive tool's pointer may be one that the browser does not know.
                window.console.debug("The pointer could not be captured")
        self._width = window.innerWidth
        self._tell(*self._fingers.land(event.pointerId, _pointer("down", board, event), event.timeStamp, pen=pen))

    def _board_for(self, event: Js) -> Js:
        """For a pointer that is down. Once the phone has been turned, the board is no longer where the finger was."""
        board = window.document.querySelector("[data-board]")
        if board and window.innerWidth == self._width:
            return board
        self._tell(*self._fingers.lift(event.pointerId, self._last._replace(kind="cancel")))
        return None

    def _move(self, event: Js) -> None:
        if event.pointerId in self._fingers.down:
            if board := self._board_for(event):
                self._tell(*self._fingers.move(event.pointerId, _pointer("drag", board, event)))
        elif not self._fingers.down and event.pointerType == "mouse":
            board = hasattr(event.target, "closest") and event.target.closest("[data-board]")
            if board:
                self._tell(_pointer("hover", board, event))

    def _up(self, event: Js) -> None:
        if event.pointerId in self._fingers.down:
            self._lifted_at = event.timeStamp
            if board := self._board_for(event):
                self._tell(*self._fingers.lift(event.pointerId, _pointer("up", board, event)))

    def _cancel(self, event: Js) -> None:
        self._tell(*self._fingers.lift(event.pointerId, self._last._replace(kind="cancel")))

    def _leave(self, event: Js) -> None:
        if not self._fingers.down and event.pointerType == "mouse" and event.target.hasAttribute("data-board"):
            self._tell(self._last._replace(kind="leave"))

    def _click(self, event: Js) -> None:
        """A screen reader or a script clicks with no pointer."""
        lifted_at, self._lifted_at = self._lifted_at, None
        if event.isTrusted and lifted_at is not None and event.timeStamp - lifted_at < _CLICK_MILLISECONDS:
            return
        if cell := event.target.closest("[data-cell]"):
            self.tap(cell)

    def _tell(self, *pointers: Pointer) -> None:
        for pointer in pointers:
            moving = pointer.kind in ("drag", "hover") and self._last.kind != "leave"
            if not (moving and _step(pointer) == _step(self._last)):
                self._last = pointer
                self._send(pointer)


def _pointer(kind: PointerKind, board: Js, event: Js) -> Pointer:
    return Pointer(kind, *_in_cells(board, event.clientX, event.clientY), event.pointerType == "touch")


def _in_cells(board: Js, x: float, y: float) -> tuple[float, float]:
    point = window.DOMPoint.new(x, y).matrixTransform(board.getScreenCTM().inverse())
    return point.x / _UNITS_PER_CELL, point.y / _UNITS_PER_CELL


def _step(pointer: Pointer) -> tuple[float, float]:
    return pointer.x * _STEPS_PER_CELL // 1, pointer.y * _STEPS_PER_CELL // 1
