"""A sheet inside a record, or alone in a link."""

from collections.abc import Sequence

from dinoland.records.codes.envelope import seal, unseal
from dinoland.records.codes.packing import Reader, Writer
from dinoland.rules.built_in import BUILT_IN, PARK_1
from dinoland.rules.grid import Grid
from dinoland.rules.refusal import Refusal
from dinoland.rules.shape import make_shape, outer_edges
from dinoland.rules.sheet import Sheet, Species, checked

_IN_FULL = 0  # Built-in sheets count from 1.
_MAY_MIRROR, _FIXED_GATES = 1, 2
_OUR_NAMES = [species.name for species in PARK_1.species]


def write_sheet(writer: Writer, sheet: Sheet) -> None:
    writer.number(BUILT_IN.index(sheet) + 1 if sheet in BUILT_IN else _IN_FULL)
    if sheet not in BUILT_IN:
        write_content(writer, sheet, _OUR_NAMES)


def read_sheet(reader: Reader) -> Sheet:
    number = reader.choice(len(BUILT_IN) + 1)
    return checked(read_content(reader, _OUR_NAMES)) if number == _IN_FULL else BUILT_IN[number - 1]


def write_content(writer: Writer, sheet: Sheet, usual_names: Sequence[str]) -> None:
    """A species that has its usual name is written without one."""
    writer.text(sheet.name)
    writer.cell((sheet.grid.width, sheet.grid.height))
    writer.cells(sheet.centre)
    writer.number(_MAY_MIRROR * sheet.may_mirror + _FIXED_GATES * bool(sheet.gates))
    if sheet.gates:
        writer.gates(sheet.gates)
    for (name, shape), usual_name in zip(sheet.species, usual_names, strict=True):
        writer.text("" if name == usual_name else name)
        writer.cells(shape.cells)
        fences = dict(shape.fences)
        writer.crumbs([fences[edge] for edge in outer_edges(frozenset(shape.cells))])


def read_content(reader: Reader, usual_names: Sequence[str]) -> Sheet:
    name, grid, centre = reader.text(), Grid(*reader.cell()), tuple(sorted(set(reader.cells())))
    flags = reader.choice(4)
    gates = reader.gates() if flags & _FIXED_GATES else None
    species = tuple(_read_species(reader, usual_name) for usual_name in usual_names)
    return Sheet(name, grid, centre, gates, bool(flags & _MAY_MIRROR), species)


def _read_species(reader: Reader, usual_name: str) -> Species:
    name, cells = reader.text() or usual_name, frozenset(reader.cells())
    edges = outer_edges(cells)
    fences = reader.crumbs(len(edges))
    if not all(fences):
        raise Refusal("damaged")
    return Species(name, make_shape(cells, dict(zip(edges, fences, strict=True))))


def encode_sheet(sheet: Sheet) -> str:
    writer = Writer()
    write_sheet(writer, sheet)
    return seal(bytes(writer.written))


def decode_sheet(code: str) -> Sheet:
    reader = Reader(unseal(code))
    sheet = read_sheet(reader)
    reader.end()
    return sheet
