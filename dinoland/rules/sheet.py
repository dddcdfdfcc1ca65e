"""A sheet: the park and the six enclosures that a game is played with."""

from collections.abc import Iterator
from typing import NamedTuple

from dinoland.rules.grid import Cell, Gates, Grid, flood
from dinoland.rules.names import one_line
from dinoland.rules.refusal import Cause, Refusal
from dinoland.rules.shape import Shape

FACES = (1, 2, 3, 4, 5, 6)
ROUNDS = 6
SMALLEST_SIDE, LARGEST_SIDE = 3, 12
MOST_SHAPE_CELLS = 16
LONGEST_NAME = 24


class Species(NamedTuple):
    name: str
    shape: Shape


class Sheet(NamedTuple):
    name: str
    grid: Grid
    centre: tuple[Cell, ...]  # sorted
    gates: Gates | None  # None leaves them to the seed
    may_mirror: bool
    species: tuple[Species, ...]  # by die face

    def __hash__(self) -> int:
        """Nearly every cache is keyed by a sheet, and hashing all its fences would take a tenth of a tap."""
        return hash((self.name, self.grid, self.centre))

    def shape(self, face: int) -> Shape:
        return self.species[face - 1].shape


def gates_are_legal(grid: Grid, gates: Gates) -> bool:
    return all(map(grid.opens_outward, gates)) and gates.entrance.cell != gates.exit.cell


def sheet_problems(sheet: Sheet) -> Iterator[Refusal]:
    """Everything that makes `sheet` unplayable."""
    grid = sheet.grid
    if not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in grid):
        yield Refusal("sheet-size", least=SMALLEST_SIDE, most=LARGEST_SIDE)
        return
    if not _is_name(sheet.name):
        yield Refusal("sheet-name", most=LONGEST_NAME)
    if not sheet.centre:
        yield Refusal("sheet-no-centre")
    elif not all(map(grid.holds, sheet.centre)):
        yield Refusal("sheet-centre-outside")
    if sheet.gates and not gates_are_legal(grid, sheet.gates):
        yield Refusal("sheet-gates")
    elif sheet.gates and sheet.centre and set(sheet.centre) <= {gate.cell for gate in sheet.gates}:
        yield Refusal("sheet-centre-on-gates")
    for face, (name, shape) in enumerate(sheet.species, 1):
        if not _is_name(name):
            yield Refusal("shape-name", face=face, most=LONGEST_NAME)
        if problem := _shape_problem(grid, shape):
            yield Refusal(problem, face=face, name=name, most=MOST_SHAPE_CELLS)


def _is_name(text: str) -> bool:
    return bool(text) and text == one_line(text, LONGEST_NAME)


def _shape_problem(grid: Grid, shape: Shape) -> Cause | None:
    if not shape.cells:
        return "shape-empty"
    if len(shape.cells) > MOST_SHAPE_CELLS:
        return "shape-too-many-cells"
    if len(flood(shape.cells[0], shape.cells)) < len(shape.cells):
        return "shape-in-parts"
    box = shape.width, shape.height
    if min(box) > min(grid) or max(box) > max(grid):
        return "shape-cannot-fit"
    return None


def checked(sheet: Sheet) -> Sheet:
    """`sheet`, or its first problem raised."""
    if problem := next(sheet_problems(sheet), None):
        raise problem
    return sheet
