"""Choosing where the two gates go."""

from typing import NamedTuple

from dinoland.rules.grid import Gate, Gates, Grid
from dinoland.ui.board.gestures.placing import cell_under
from dinoland.ui.core.events import Pointer


def _round_the_wall(grid: Grid) -> list[Gate]:
    """Every place for a gate, clockwise from the top left."""
    on_side = {side: [gate for gate in grid.gates() if gate.side == side] for side in "nesw"}
    return on_side["n"] + on_side["e"] + on_side["s"][::-1] + on_side["w"][::-1]


class Gating(NamedTuple):
    grid: Grid
    entrance: Gate | None = None
    exit: Gate | None = None
    moving_exit: bool = False

    @property
    def gates(self) -> Gates | None:
        return Gates(self.entrance, self.exit) if self.entrance and self.exit else None

    def _put(self, gate: Gate) -> "Gating":
        return self._replace(exit=gate) if self.moving_exit else self._replace(entrance=gate)

    def other(self) -> "Gating":
        return self._replace(moving_exit=not self.moving_exit)

    def tap(self, pointer: Pointer) -> "Gating":
        """Put the gate in hand at the nearest stretch of wall, unless the tap is deep in the park."""
        x, y = cell_under(pointer)
        cell = max(0, min(x, self.grid.width - 1)), max(0, min(y, self.grid.height - 1))
        to_wall = {"n": pointer.y, "e": self.grid.width - pointer.x, "s": self.grid.height - pointer.y, "w": pointer.x}
        gate = Gate(cell, min(to_wall, key=to_wall.__getitem__))
        if not self.grid.opens_outward(gate):
            return self
        placed = self._put(gate)
        return placed if placed.gates else placed.other()

    def slide(self, places: int) -> "Gating":
        """Move the gate in hand along the wall, clockwise if positive."""
        wall, gate = _round_the_wall(self.grid), self.exit if self.moving_exit else self.entrance
        if gate is None:
            return self._put(wall[len(wall) // 2 if self.moving_exit else 0])
        return self._put(wall[(wall.index(gate) + places) % len(wall)])
