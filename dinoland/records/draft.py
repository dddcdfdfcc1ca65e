"""A sheet in the editor, as a code. Unlike a sheet's own code it may hold problems, such as a shape with no cells."""

from dinoland.records.envelope import seal, unseal
from dinoland.records.packing import Reader, Writer
from dinoland.rules.grid import Grid
from dinoland.rules.refusal import Refusal
from dinoland.rules.shape import Shape, make_shape, outer_edges
from dinoland.rules.sheet import FACES, LARGEST_SIDE, SMALLEST_SIDE, Sheet, Species

NO_SHAPE = Shape((), ())
_MAY_MIRROR, _FIXED_GATES = 1, 2
_LARGEST = Grid(LARGEST_SIDE, LARGEST_SIDE)


def encode_draft(sheet: Sheet) -> str:
    writer = Writer()
    writer.text(sheet.name)
    writer.cell(sheet.grid)
    writer.cells(sheet.centre)
    writer.number(_MAY_MIRROR * sheet.may_mirror + _FIXED_GATES * bool(sheet.gates))
    if sheet.gates:
        writer.gates(sheet.gates)
    for name, shape in sheet.species:
        writer.text(name)
        writer.cells(shape.cells)
        fences = dict(shape.fences)
        writer.crumbs([fences[edge] for edge in outer_edges(frozenset(shape.cells))])
    return seal(bytes(writer.written))


def decode_draft(code: str) -> Sheet:
    """Refuses what the editor could not show, and so could not have made."""
    reader = Reader(unseal(code))
    name, grid, centre = reader.text(), Grid(*reader.cell()), tuple(sorted(set(reader.cells())))
    flags = reader.choice(4)
    gates = reader.gates() if flags & _FIXED_GATES else None
    species = tuple(Species(reader.text(), _read_shape(reader)) for _ in FACES)
    reader.end()
    sized = all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in grid)
    if not (sized and all(map(grid.holds, centre)) and all(map(grid.opens_outward, gates or ()))):
        raise Refusal("damaged")
    return Sheet(name, grid, centre, gates, bool(flags & _MAY_MIRROR), species)


def _read_shape(reader: Reader) -> Shape:
    cells = frozenset(reader.cells())
    edges = outer_edges(cells)
    fences = reader.crumbs(len(edges))
    if not (all(fences) and all(map(_LARGEST.holds, cells))):
        raise Refusal("damaged")
    return make_shape(cells, dict(zip(edges, fences, strict=True))) if cells else NO_SHAPE
