"""The forecast's reasons, on the lawn: its walk, the points that it adds up, and the lawn that it can't use.

It changes at every tap, so each kind of mark is one element, however many there are.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from markupsafe import Markup

from dinoland.pictures.geometry import UNIT, middle, squares
from dinoland.pictures.markup import join, tag
from dinoland.rules.grid import SIDES, STEPS, Cell, Side, heading
from dinoland.rules.route import Route, Sighting
from dinoland.rules.shape import FENCES

_Strokes = Sequence[tuple[str, Sequence[tuple[int, int]]]]

_BADGE_REACH = 12  # from the middle of the cell, so that its tip stops short of the fence
# Path data that points east.
_BADGE: _Strokes = (
    ("m", [(-22, -16)]),
    ("q", [(0, -7), (7, -7)]),
    ("l", [(26, 0), (22, 23), (-22, 23), (-26, 0)]),
    ("q", [(-7, 0), (-7, -7)]),
    ("z", []),
)
_SHOE: _Strokes = (
    ("c", [(19, -5), (19, 15), (0, 10)]),
    ("z", []),
    ("m", [(-3, 1)]),
    ("c", [(-9, -1), (-9, 9), (0, 8)]),
    ("z", []),
)
_PRINTS: _Strokes = (("m", [(-14, -14)]), *_SHOE, ("m", [(22, 17)]), *_SHOE)


def _facing(strokes: _Strokes) -> dict[Side, str]:
    def turned(across: int, down: int) -> str:
        return "".join(
            letter + " ".join(f"{x * across - y * down} {x * down + y * across}" for x, y in points)
            for letter, points in strokes
        )

    return {side: turned(*STEPS[side]) for side in SIDES}


_BADGES, _PAIRS = _facing(_BADGE), _facing(_PRINTS)


def _at(point: tuple[int, int]) -> str:
    return f"M{point[0]} {point[1]}"


def footprints(route: Route, hook: str | None = None) -> Markup:
    line = "M" + "L".join(f"{x} {y}" for x, y in map(middle, route)) if route else None
    steps = ((start, heading(start, end)) for start, end in pairwise(route))
    prints = "".join(_at(middle(cell, side, UNIT // 2 + 8)) + _PAIRS[side] for cell, side in steps)
    return tag("g", tag("path", class_="way", d=line), tag("path", class_="prints", d=prints), data_walk=hook)


def _badges(seen: Sequence[Sighting], style: str) -> Markup:
    points = [middle(one.cell, one.side, _BADGE_REACH) for one in seen]
    outlines = "".join(_at(point) + _BADGES[one.side] for point, one in zip(points, seen, strict=True))
    across, down = " ".join(str(x) for x, _ in points), " ".join(str(y + 13) for _, y in points)
    figures = tag("text", (one.points for one in seen), x=across or None, y=down or None)
    return tag("g", tag("path", d=outlines), figures, class_=f"worth {style}")


def points_on_the_way(seen: Sequence[Sighting]) -> Markup:
    return join(_badges([one for one in seen if one.points == fence], f"worth-{fence}") for fence in FENCES)


def points_lost(seen: Sequence[Sighting]) -> Markup:
    strikes = "".join(_at(middle(one.cell, one.side, _BADGE_REACH)) + "m-27 24 54-48" for one in seen)
    return join(_badges(seen, "lost"), tag("path", class_="struck", d=strikes))


def shade(cells: Iterable[Cell]) -> Markup:
    listed = sorted(cells)
    hatching = "".join(f"M{x * UNIT} {y * UNIT}m0 50 50-50m-50 100 100-100m-50 100 50-50" for x, y in listed)
    return join(tag("path", class_="shade", d=squares(listed)), tag("path", class_="hatching", d=hatching))
