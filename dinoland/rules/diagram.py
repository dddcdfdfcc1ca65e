"""A shape as lines of text: `#` is a cell, and a digit is the fence on that edge."""

from collections.abc import Sequence

from dinoland.rules.grid import STEPS, Edge
from dinoland.rules.refusal import Refusal
from dinoland.rules.shape import NO_SHAPE, Shape, make_shape, outer_edges


def _spot(edge: Edge) -> tuple[int, int]:
    """The column and line of the diagram at which an edge's digit stands."""
    (x, y), side = edge
    return 2 * x + 1 + STEPS[side][0], 2 * y + 1 + STEPS[side][1]


def read_diagram(lines: Sequence[str], face: int) -> Shape:
    """The shape drawn in `lines`, however far they are all indented."""
    marks = {(x, y): mark for y, line in enumerate(lines) for x, mark in enumerate(line) if mark not in " +"}
    hashes = [spot for spot, mark in marks.items() if mark == "#"]
    if not hashes:
        return NO_SHAPE
    left, top = min(x for x, _ in hashes), min(y for _, y in hashes)
    marks = {(x - left + 1, y - top + 1): mark for (x, y), mark in marks.items()}
    cells = frozenset((x // 2, y // 2) for (x, y), mark in marks.items() if mark == "#" and x % 2 and y % 2)
    fences = {edge: marks.get(_spot(edge), "") for edge in outer_edges(cells)}
    if len(marks) != len(cells) + len(fences) or not set(fences.values()) <= {"1", "2", "3"}:
        raise Refusal("shape-picture", face=face)
    return make_shape(cells, {edge: int(digit) for edge, digit in fences.items()})


def write_diagram(shape: Shape) -> list[str]:
    marks = {_spot(edge): str(fence) for edge, fence in shape.fences}
    for x, y in shape.cells:
        marks[2 * x + 1, 2 * y + 1] = "#"
        marks.update({(2 * x + across, 2 * y + down): "+" for across in (0, 2) for down in (0, 2)})
    columns, rows = range(2 * shape.width + 1), range(2 * shape.height + 1)
    return ["".join(marks.get((x, y), " ") for x in columns).rstrip() for y in rows]
