"""An enclosure's cells and fences, and the ways it can lie."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from dinoland.rules.grid import SIDES, Cell, Edge, beside

# A fence is what it scores.
SOLID, DASHED, WAVY = 1, 2, 3
FENCES = (WAVY, DASHED, SOLID)

Orientation = tuple[int, bool]  # quarter turns clockwise, after mirroring or not

_MIRRORED_SIDE = {"n": "n", "e": "w", "s": "s", "w": "e"}


class Shape(NamedTuple):
    """Cells in a box whose top left is (0, 0), with a fence on each outer edge. Both are sorted."""

    cells: tuple[Cell, ...]
    fences: tuple[tuple[Edge, int], ...]

    @property
    def width(self) -> int:
        return self.cells[-1][0] + 1

    @property
    def height(self) -> int:
        return max([y for _, y in self.cells]) + 1


NO_SHAPE = Shape((), ())


def outer_edges(cells: frozenset[Cell]) -> list[Edge]:
    return [(cell, side) for cell in sorted(cells) for side in SIDES if beside(cell, side) not in cells]


def make_shape(cells: frozenset[Cell], fences: Mapping[Edge, int]) -> Shape:
    """The shape of `cells`, moved to the origin. An outer edge that `fences` omits is solid."""
    if not cells:
        return NO_SHAPE
    left = min(x for x, _ in cells)
    top = min(y for _, y in cells)
    moved = {(x, y): (x - left, y - top) for x, y in cells}
    fenced = (((moved[cell], side), fences.get((cell, side), SOLID)) for cell, side in outer_edges(cells))
    return Shape(tuple(sorted(moved.values())), tuple(sorted(fenced)))


@lru_cache(maxsize=256)
def oriented(shape: Shape, turns: int, mirrored: bool) -> Shape:
    """`shape` mirrored left to right if asked, then given quarter turns clockwise."""

    def move(cell: Cell) -> Cell:
        x, y = (-cell[0], cell[1]) if mirrored else cell
        for _ in range(turns):
            x, y = -y, x
        return x, y

    def swing(side: str) -> str:
        return SIDES[(SIDES.index(_MIRRORED_SIDE[side] if mirrored else side) + turns) % 4]

    fences = {(move(cell), swing(side)): fence for (cell, side), fence in shape.fences}
    return make_shape(frozenset(map(move, shape.cells)), fences)


@lru_cache(maxsize=64)
def orientations(shape: Shape, may_mirror: bool = True) -> tuple[Orientation, ...]:
    """One orientation for each different way that `shape` can lie, fences included."""
    distinct: dict[Shape, Orientation] = {}
    for mirrored in (False, True) if may_mirror else (False,):
        for turns in range(4):
            distinct.setdefault(oriented(shape, turns, mirrored), (turns, mirrored))
    return tuple(distinct.values())
