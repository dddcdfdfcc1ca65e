"""A route: the gravel, the sightings and whoever is walking it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from markupsafe import Markup

from dinoland.pictures.geometry import UNIT, line_through, middle, moved_to, pointing
from dinoland.pictures.markup import classes, join, tag
from dinoland.rules.grid import Cell, Side, cell_name, heading
from dinoland.rules.park import Park
from dinoland.rules.route import Route, Sighting, sightings

_POINTER = "M-21-16q0-5 5-5h20l24 21-24 21h-20q-5 0-5-5z"
_ARROWS = {"n": "m-9 5 9-10 9 10", "e": "m-5-9 10 9-10 9", "s": "m-9-5 9 10 9-10", "w": "m5-9-10 9 10 9"}


def _line(park: Park, route: Route) -> str:
    points = [middle(*park.gates.entrance, UNIT - 14), *map(middle, route)]
    if route[-1] == park.gates.exit.cell:
        points.append(middle(*park.gates.exit, UNIT - 14))
    return "M" + "L".join(f"{x} {y}" for x, y in points)


def _arrows(route: Route) -> str:
    """Path data: between each cell and the next, an arrowhead for the way that visitors walk."""
    steps = ((start, heading(start, end)) for start, end in pairwise(route))
    return "".join("M{} {}".format(*middle(cell, side, UNIT // 2)) + _ARROWS[side] for cell, side in steps)


@lru_cache(maxsize=8)
def route_picture(park: Park, route: Route, style: str = "", *, hook: bool = False) -> Markup:
    """`hook` marks it as the path in play."""
    if not route:
        return Markup()
    line = _line(park, route)
    return tag(
        "g",
        tag("path", class_="kerb", d=line),
        tag("path", class_="gravel", d=line),
        tag("path", class_="arrows", d=_arrows(route)),
        class_=classes("route", style),
        data_path=hook and " ".join(map(cell_name, route)),
    )


def _thread(line: str) -> Markup:
    return join(tag("path", class_=style, d=line) for style in ("thread-edge", "thread") if line)


def thread(park: Park, route: Route) -> Markup:
    """A second route, as a thin line that can lie over the first."""
    return _thread(_line(park, route) if route else "")


def thread_through(cells: Route) -> Markup:
    return _thread(line_through(cells))


@lru_cache(maxsize=256)
def sighting_mark(cell: Cell, side: Side, points: int, style: str) -> Markup:
    figure = tag("text", f"−{points}" if style == "spied" else points, y=11)
    badge = tag("path", d=_POINTER, transform=pointing(side)), figure
    return tag(
        "g", badge, class_=classes(f"sighting worth-{points}", style), transform=moved_to(middle(cell, side, 34))
    )


def sighting_marks(seen: Sequence[Sighting], style: str = "") -> Markup:
    return tag("g", (sighting_mark(cell, side, points, style) for _, cell, side, points in seen), class_="sightings")


def walker(cell: Cell, spy: bool = False) -> Markup:
    figure = (
        join(tag("circle", r=33, class_="cloak"), tag("use", href="#icon-spy", x=-24, y=-24, width=48, height=48))
        if spy
        else tag("use", href="#visitors", y=-6)
    )
    return tag("g", figure, class_="walkers", transform=moved_to(middle(cell)))


def walked(park: Park, route: Route, *, spy: bool = False) -> Markup:
    """What lies over the enclosures once a route is drawn."""
    return sighting_marks(sightings(park, route), "spied" if spy else "")
