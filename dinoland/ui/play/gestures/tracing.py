"""The route so far."""

from typing import NamedTuple

from dinoland.rules.grid import Cell, Side, beside
from dinoland.rules.park import Park
from dinoland.rules.refusal import Cause
from dinoland.rules.route import Route, step_fault
from dinoland.ui.events import Pointer
from dinoland.ui.play.gestures.placing import cell_under


def _line(start: Cell, end: Cell) -> list[Cell]:
    """The cells after `start` up to `end`, or none unless they share a row or a column."""
    across, down = end[0] - start[0], end[1] - start[1]
    steps = 0 if across and down else abs(across + down)
    return [(start[0] + across * step // steps, start[1] + down * step // steps) for step in range(1, steps + 1)]


class Tracing(NamedTuple):
    park: Park
    route: Route
    fault: Cause | None = None  # why the last step was refused
    refused: Cell | None = None
    finger: Cell | None = None  # where a press or a drag last was

    @classmethod
    def begin(cls, park: Park, trail: Route = ()) -> "Tracing":
        """At the entrance, and then as far along a stored trail as is legal."""
        return cls(park, (park.gates.entrance.cell,))._walk(list(trail[1:]))._replace(fault=None, refused=None)

    @property
    def arrived(self) -> bool:
        return self.route[-1] == self.park.gates.exit.cell

    def _walk(self, cells: list[Cell]) -> "Tracing":
        route = self.route
        for cell in cells:
            if fault := step_fault(self.park, route, cell):
                return Tracing(self.park, route, fault, cell)
            route += (cell,)
        return Tracing(self.park, route)

    def _cut(self, cell: Cell) -> "Tracing":
        return Tracing(self.park, self.route[: self.route.index(cell) + 1])

    def back(self) -> "Tracing":
        return Tracing(self.park, self.route[:-1] or self.route)

    def tap(self, cell: Cell) -> "Tracing":
        if cell in self.route:
            return self._cut(cell)
        return self._walk(_line(self.route[-1], cell) or [cell])

    def step(self, side: Side) -> "Tracing":
        cell = beside(self.route[-1], side)
        return self.back() if self.route[-2:-1] == (cell,) else self._walk([cell])

    def drag(self, cell: Cell) -> "Tracing":
        head = self.route[-1]
        line = _line(head, cell)
        if cell in self.route:
            along_tail = bool(line) and self.finger == head and list(self.route[-2::-1][: len(line)]) == line
            return self._cut(cell) if along_tail else Tracing(self.park, self.route)
        if line:
            return self._walk(line)
        if abs(cell[0] - head[0]) == abs(cell[1] - head[1]) == 1:  # A quick finger cuts corners.
            ways = [self._walk([corner, cell]) for corner in ((cell[0], head[1]), (head[0], cell[1]))]
            return next((way for way in ways if not way.fault), self)
        return self

    def point(self, pointer: Pointer) -> "Tracing":
        cell, grid = cell_under(pointer), self.park.sheet.grid
        if pointer.kind == "down":
            return (self.tap(cell) if grid.holds(cell) else self)._replace(finger=cell)
        if pointer.kind == "drag":
            # A finger that overshoots the wall still means the last cell before it.
            cell = max(0, min(cell[0], grid.width - 1)), max(0, min(cell[1], grid.height - 1))
            return self if self.finger in (None, cell) else self.drag(cell)._replace(finger=cell)
        return self._replace(finger=None) if pointer.kind in ("up", "cancel") else self
