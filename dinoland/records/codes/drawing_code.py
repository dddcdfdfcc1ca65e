"""A drawing as a code. docs/formats.md lays out the bytes."""

from functools import lru_cache
from itertools import accumulate, pairwise

from dinoland.match.record import tidy_name
from dinoland.records.codes.envelope import seal, unseal
from dinoland.records.codes.packing import Reader, Writer
from dinoland.records.drawing import CRAYONS, PARTS, POSES, STICKERS, TOOLS, Drawing, Mark
from dinoland.rules.grid import flood
from dinoland.rules.refusal import Refusal
from dinoland.rules.shape import make_shape
from dinoland.rules.sheet import FACES, LARGEST_SIDE, MOST_SHAPE_CELLS

LONGEST_STEP = 127  # between two points, each way
MOST_POINTS = 256  # in a stroke
_ROOM = 2760  # bytes of marks. With the longest name, the whole link then stays within a code's limit.
_KIND = ord("D")
_COLOURS = ("", *CRAYONS)
_FURTHEST = 100 * LARGEST_SIDE


def share_used(drawing: Drawing) -> float:
    """Above 1 it is too large to keep."""
    return sum(4 + 2 * len(mark.points) for marks in drawing.pages for mark in marks) / _ROOM


@lru_cache(maxsize=4)
def encode_drawing(drawing: Drawing) -> str:
    writer = Writer()
    writer.number(_KIND)
    writer.number(drawing.face)
    writer.cells(drawing.cells)
    writer.text(drawing.name)
    writer.number(drawing.outlined)
    for colour in drawing.colours:
        writer.number(_COLOURS.index(colour))
    for marks in drawing.pages:
        writer.number(len(marks), 2)
        for tool, thick, points in marks:
            writer.number(TOOLS.index(tool) << 1 | thick)
            writer.number(len(points) - 1)
            for place in points[0]:
                writer.number(place, 2)
            for (x, y), (next_x, next_y) in pairwise(points):
                writer.written += bytes([next_x - x + LONGEST_STEP, next_y - y + LONGEST_STEP])
    return seal(bytes(writer.written))


def _read_mark(reader: Reader) -> Mark:
    (tool, thick), count = divmod(reader.choice(2 * len(TOOLS)), 2), reader.number()
    x, y, steps = reader.number(2), reader.number(2), [byte - LONGEST_STEP for byte in reader.take(2 * count)]
    across, down = list(accumulate(steps[::2], initial=x)), list(accumulate(steps[1::2], initial=y))
    if not 0 <= min(across + down) <= max(across + down) <= _FURTHEST or (steps and TOOLS[tool] in STICKERS):
        raise Refusal("damaged")
    return Mark(TOOLS[tool], bool(thick), tuple(zip(across, down, strict=True)))


@lru_cache(maxsize=32)
def decode_drawing(code: str) -> Drawing:
    reader = Reader(unseal(code))
    kind, face, cells, name = reader.number(), reader.number(), reader.cells(), tidy_name(reader.text())
    shape = make_shape(frozenset(cells), {})
    whole = 0 < len(cells) <= MOST_SHAPE_CELLS and cells == shape.cells and len(flood(cells[0], cells)) == len(cells)
    if kind != _KIND or face not in FACES or not whole or max(shape.width, shape.height) > LARGEST_SIDE:
        raise Refusal("damaged")
    outlined, colours = bool(reader.choice(2)), tuple(_COLOURS[reader.choice(len(_COLOURS))] for _ in PARTS)
    pages = tuple(tuple(_read_mark(reader) for _ in range(reader.number(2))) for _ in range(POSES))
    reader.end()
    drawing = Drawing(face, cells, name, outlined, colours, pages)
    if share_used(drawing) > 1:
        raise Refusal("drawing-too-large")
    return drawing
