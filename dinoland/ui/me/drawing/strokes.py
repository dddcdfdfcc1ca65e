"""From a finger's many points to a stroke's few, and rubbing strokes out."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import ceil, dist

from dinoland.pictures.drawing import reach
from dinoland.pictures.geometry import UNIT
from dinoland.pictures.poses import CLEAR
from dinoland.records.codes.drawing_code import LONGEST_STEP, MOST_POINTS
from dinoland.records.drawing import STICKERS, Mark, Point
from dinoland.rules.shape import Shape

Spot = tuple[float, float]
RUBBER_RADII = (6, 14)  # thin and thick
_TOLERANCES = (0.9, 1.8)  # how far a thin or a thick stroke may stray from the finger's path
_GRAIN = 3  # between the places at which a stroke can be cut


def _off_line(spot: Spot, start: Spot, end: Spot) -> float:
    across, down = end[0] - start[0], end[1] - start[1]
    along = ((spot[0] - start[0]) * across + (spot[1] - start[1]) * down) / (across * across + down * down or 1)
    share = max(0, min(1, along))
    return dist(spot, (start[0] + share * across, start[1] + share * down))


def simplified(spots: Sequence[Spot], tolerance: float) -> list[Spot]:
    """By Ramer, Douglas and Peucker's method."""
    kept, spans = {0, len(spots) - 1}, [(0, len(spots) - 1)]
    while spans:
        first, last = spans.pop()
        between = ((_off_line(spots[index], spots[first], spots[last]), index) for index in range(first + 1, last))
        furthest, index = max(between, default=(0, 0))
        if furthest > tolerance:
            kept.add(index)
            spans += (first, index), (index, last)
    return [spots[index] for index in sorted(kept)]


def _in_steps(spots: Sequence[Spot], longest: float) -> list[Spot]:
    found = [spots[0]]
    for (x, y), end in pairwise(spots):
        steps = ceil(dist((x, y), end) / longest)
        found += [(x + (end[0] - x) * n / steps, y + (end[1] - y) * n / steps) for n in range(1, steps + 1)]
    return found


def leaves_ink(shape: Shape, spots: Sequence[Spot]) -> bool:
    """Whether a stroke goes anywhere inside the fences."""
    corners = [(across, down) for across in (-CLEAR, CLEAR) for down in (-CLEAR, CLEAR)]
    return any(
        all(((x + across) // UNIT, (y + down) // UNIT) in shape.cells for across, down in corners)
        for x, y in _in_steps(spots, _GRAIN)
    )


def strokes(tool: str, thick: bool, spots: Sequence[Spot]) -> Iterator[Mark]:
    """One, unless it has more points than a code's stroke can."""
    steps = _in_steps(simplified(spots, _TOLERANCES[thick]), LONGEST_STEP - 1)
    points: list[Point] = [point for point, _ in groupby((round(x), round(y)) for x, y in steps)]
    for start in range(0, max(1, len(points) - 1), MOST_POINTS - 1):
        yield Mark(tool, thick, tuple(points[start : start + MOST_POINTS]))


def rubbed(marks: Sequence[Mark], spots: Sequence[Spot], thick: bool) -> tuple[Mark, ...]:
    """What is left once the rubber has followed `spots`."""
    near: dict[tuple[float, float], list[Spot]] = {}  # the rubber's path, by each square that it can reach
    side = 40  # more than the widest mark and rubber together
    for x, y in _in_steps(simplified(spots, 1), RUBBER_RADII[thick] / 2):
        for square in ((x // side + across, y // side + down) for across in (-1, 0, 1) for down in (-1, 0, 1)):
            near.setdefault(square, []).append((x, y))

    def rest(mark: Mark) -> Iterator[Mark]:
        radius = RUBBER_RADII[thick] + reach(mark)

        def is_hit(spot: Spot) -> bool:
            return any(dist(spot, other) < radius for other in near.get((spot[0] // side, spot[1] // side), ()))

        runs = [(hit, list(run)) for hit, run in groupby(_in_steps(mark.points, _GRAIN), is_hit)]
        if not any(hit for hit, _ in runs):
            yield mark
        elif mark.tool not in STICKERS:
            for run in (run for hit, run in runs if not hit and len(run) > 1):
                yield from strokes(mark.tool, mark.thick, run)

    return tuple(left for mark in marks for left in rest(mark))
