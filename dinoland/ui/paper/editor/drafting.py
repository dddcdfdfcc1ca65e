"""The changes that the editor makes to a sheet. None is refused: `problems` names what is then wrong."""

from typing import NamedTuple

from dinoland.rules.grid import Cell, Edge, Gate, Gates, Grid
from dinoland.rules.names import one_line
from dinoland.rules.shape import NO_SHAPE, Shape, make_shape
from dinoland.rules.sheet import LARGEST_SIDE, LONGEST_NAME, SMALLEST_SIDE, Sheet, Species

_USUAL_SIDE = 6  # which leaves cells of over 44 pixels on a small phone


class Canvas(NamedTuple):
    """A shape on squared paper. It stays where it is while its box changes, so nothing moves under a finger."""

    shape: Shape
    side: int
    at: Cell

    @classmethod
    def around(cls, shape: Shape, least: int = _USUAL_SIDE) -> "Canvas":
        width, height = (shape.width, shape.height) if shape.cells else (0, 0)
        side = min(LARGEST_SIDE, max(least, width + 2, height + 2))
        return cls(shape, side, ((side - width) // 2, (side - height) // 2))

    @property
    def grid(self) -> Grid:
        return Grid(self.side, self.side)

    @property
    def cells(self) -> frozenset[Cell]:
        return frozenset((x + self.at[0], y + self.at[1]) for x, y in self.shape.cells)

    @property
    def fences(self) -> dict[Edge, int]:
        return {((x + self.at[0], y + self.at[1]), side): fence for ((x, y), side), fence in self.shape.fences}

    def toggled(self, cell: Cell) -> "Canvas":
        cells = self.cells ^ {cell}
        if not cells:
            return self._replace(shape=NO_SHAPE)
        corner = min(x for x, _ in cells), min(y for _, y in cells)
        return Canvas(make_shape(cells, self.fences), self.side, corner)

    def fenced(self, edge: Edge, fence: int) -> "Canvas":
        return self._replace(shape=make_shape(self.cells, self.fences | {edge: fence}))

    def roomier(self) -> "Canvas":
        return Canvas.around(self.shape, self.side + 2)


def with_species(sheet: Sheet, face: int, species: Species) -> Sheet:
    return sheet._replace(species=(*sheet.species[: face - 1], species, *sheet.species[face:]))


def with_centre_toggled(sheet: Sheet, cell: Cell) -> Sheet:
    return sheet._replace(centre=tuple(sorted(set(sheet.centre) ^ {cell})))


def resized(sheet: Sheet, width: int, height: int) -> Sheet:
    """Fixed gates go with their wall. A centre cell that is left outside is dropped, as it could not be tapped."""
    grid = Grid(*(max(SMALLEST_SIDE, min(side, LARGEST_SIDE)) for side in (width, height)))
    gates = sheet.gates and Gates(*(_on_wall(grid, gate) for gate in sheet.gates))
    return sheet._replace(grid=grid, centre=tuple(filter(grid.holds, sheet.centre)), gates=gates)


def _on_wall(grid: Grid, gate: Gate) -> Gate:
    (x, y), side = gate
    right, bottom = grid.width - 1, grid.height - 1
    return Gate((right if side == "e" else min(x, right), bottom if side == "s" else min(y, bottom)), side)


def tidy_title(text: str) -> str:
    return one_line(text, LONGEST_NAME)
