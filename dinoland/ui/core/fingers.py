"""Several fingers on the board, as the one pointer that plays.

A pinch plays nothing. A finger that only rests gives way to the next, and one that is dragging is not disturbed.
Beside a pen, every touch is a palm.
"""

from typing import NamedTuple

from dinoland.ui.core.events import Pointer

_DRAGGED, _STIRRED = 0.5, 0.25  # cells from where a finger landed
_AT_ONCE, _TOGETHER = 30, 150  # milliseconds between two landings


class Landing(NamedTuple):
    at: Pointer
    time: float
    pen: bool


class Fingers:
    def __init__(self) -> None:
        self.down: dict[int, Landing] = {}  # by the pointer's id
        self._playing: int | None = None
        self._dragged = False  # whether that one has left its place
        self._resting: int | None = None  # the one that it took over from

    def _void(self) -> list[Pointer]:
        playing, self._playing, self._resting = self._playing, None, None
        return [] if playing is None else [self.down[playing].at._replace(kind="void")]

    def land(self, finger: int, at: Pointer, time: float, *, pen: bool = False) -> list[Pointer]:
        self.down[finger], before = Landing(at, time, pen), self._playing
        if before is not None and not pen and (self._dragged or self.down[before].pen):
            return []
        voided = self._void()
        before = None if pen else before
        if before is not None and time - self.down[before].time < _AT_ONCE:
            return voided
        self._playing, self._resting, self._dragged = finger, before, False
        return [*voided, at]

    def move(self, finger: int, at: Pointer) -> list[Pointer]:
        start, time, _ = self.down[finger]
        travel, resting = max(abs(at.x - start.x), abs(at.y - start.y)), self._resting
        if finger == self._playing:
            self._dragged |= travel > _DRAGGED
            pinching = resting is not None and self._dragged and time - self.down[resting].time < _TOGETHER
            return self._void() if pinching else [at]
        return self._void() if finger == resting and travel > _STIRRED else []

    def lift(self, finger: int, at: Pointer) -> list[Pointer]:
        self.down.pop(finger, None)
        if finger == self._resting:
            self._resting = None
        if finger != self._playing:
            return []
        self._playing = self._resting = None
        return [at._replace(kind="void") if at.kind == "cancel" and not self._dragged else at]
