"""Cells, sides and gates, and their names."""

from collections.abc import Container, Iterator
from functools import cache
from typing import NamedTuple

from dinoland.rules.refusal import Refusal

Cell = tuple[int, int]  # column and row, from 0 at the top left
Side = str  # "n", "e", "s" or "w"
Edge = tuple[Cell, Side]  # one side of one cell

SIDES = "nesw"  # clockwise
STEPS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
OPPOSITE = {"n": "s", "e": "w", "s": "n", "w": "e"}
COLUMNS = "abcdefghijklmnopqrstuvwxyz"
_SIDE_OF_STEP = {step: side for side, step in STEPS.items()}


class Gate(NamedTuple):
    cell: Cell
    side: Side  # the outer side, on which it opens


class Gates(NamedTuple):
    entrance: Gate
    exit: Gate


class Grid(NamedTuple):
    width: int
    height: int

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def cells(self) -> list[Cell]:
        """Every cell, in reading order."""
        return [(x, y) for y in range(self.height) for x in range(self.width)]

    def neighbours(self, cell: Cell) -> Iterator[Cell]:
        return filter(self.holds, (beside(cell, side) for side in SIDES))

    def opens_outward(self, gate: Gate) -> bool:
        return self.holds(gate.cell) and not self.holds(beside(*gate))

    def gates(self) -> list[Gate]:
        """Every place for a gate. Deals index this list, so its order is fixed for ever."""
        return list(_gates(self))


@cache
def _gates(grid: Grid) -> tuple[Gate, ...]:
    every = (Gate(cell, side) for cell in grid.cells() for side in SIDES)
    return tuple(filter(grid.opens_outward, every))


def beside(cell: Cell, side: Side) -> Cell:
    across, down = STEPS[side]
    return cell[0] + across, cell[1] + down


def heading(start: Cell, end: Cell) -> Side:
    """The way of a step between neighbours."""
    return _SIDE_OF_STEP[end[0] - start[0], end[1] - start[1]]


def distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def flood(start: Cell, through: Container[Cell]) -> set[Cell]:
    """`start`, and every cell of `through` that can be walked to from it."""
    reached = {start}
    frontier = [start]
    for x, y in frontier:
        for cell in (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y):
            if cell in through and cell not in reached:
                reached.add(cell)
                frontier.append(cell)
    return reached


def cell_name(cell: Cell) -> str:
    return f"{COLUMNS[cell[0]]}{cell[1] + 1}"


def gate_name(gate: Gate) -> str:
    return cell_name(gate.cell) + gate.side


def parse_cell(text: str) -> Cell:
    """The cell called `text`, which need not lie in any park."""
    name = text.strip().lower()
    row = name[1:]
    if not (name.isascii() and name[:1].isalpha() and row.isdigit() and len(row) <= 3):
        raise Refusal("not-a-cell", text=text[:20])
    return COLUMNS.index(name[0]), int(row) - 1


def parse_gate(text: str) -> Gate:
    name = text.strip().lower()
    if name[-1:] not in STEPS:
        raise Refusal("not-a-gate", text=text[:20])
    return Gate(parse_cell(name[:-1]), name[-1])
