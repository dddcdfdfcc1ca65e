"""A sheet in the editor, as a code. Unlike a sheet's own code it may hold problems, such as a shape with no cells."""

from dinoland.records.codes.envelope import seal, unseal
from dinoland.records.codes.packing import Reader, Writer
from dinoland.records.codes.sheet_code import read_content, write_content
from dinoland.rules.grid import Grid
from dinoland.rules.refusal import Refusal
from dinoland.rules.sheet import FACES, LARGEST_SIDE, SMALLEST_SIDE, Sheet

_LARGEST = Grid(LARGEST_SIDE, LARGEST_SIDE)
_NO_NAMES = [""] * len(FACES)  # A name that has been rubbed out must stay empty.


def encode_draft(sheet: Sheet) -> str:
    writer = Writer()
    write_content(writer, sheet, _NO_NAMES)
    return seal(bytes(writer.written))


def decode_draft(code: str) -> Sheet:
    """Refuses what the editor could not show, and so could not have made."""
    reader = Reader(unseal(code))
    sheet = read_content(reader, _NO_NAMES)
    reader.end()
    grid = sheet.grid
    sized = all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in grid)
    drawable = all(_LARGEST.holds(cell) for _, shape in sheet.species for cell in shape.cells)
    if not (
        sized and drawable and all(map(grid.holds, sheet.centre)) and all(map(grid.opens_outward, sheet.gates or ()))
    ):
        raise Refusal("damaged")
    return sheet
