"""The rules as pictures: close-ups of real parks, for the wait, the guide and the printed sheet."""

from collections.abc import Callable

from markupsafe import Markup

from dinoland.pictures.board import layers
from dinoland.pictures.geometry import UNIT
from dinoland.pictures.land import centre_stars
from dinoland.pictures.marks import faults
from dinoland.pictures.markup import Child, tag
from dinoland.pictures.route import route_picture, walked, walker
from dinoland.rules.built_in import PARK_1
from dinoland.rules.grid import Gates, parse_cell, parse_gate
from dinoland.rules.park import Park, Placement, placement_fault

_RAPTOR, _STEGOSAURUS = 1, 2


def _park(*placements: Placement, gates: str = "a1n g8s") -> Park:
    return Park(PARK_1, Gates(*map(parse_gate, gates.split())), placements)


def _close_up(left: float, top: float, *content: Child) -> Markup:
    box = f"{left * UNIT:.0f} {top * UNIT:.0f} {4.4 * UNIT:.0f} {3.3 * UNIT:.0f}"
    return tag("svg", content, viewBox=box, class_="art lesson", aria_hidden="true")


def _centre() -> Markup:
    park = _park(Placement(_STEGOSAURUS, parse_cell("c3")))
    return _close_up(1.3, 1.85, layers(park), centre_stars(PARK_1.centre))


def _wavy() -> Markup:
    first, second = Placement(_RAPTOR, parse_cell("b3"), 0, True), Placement(_RAPTOR, parse_cell("d3"))
    fault = placement_fault(_park(first), second)
    return _close_up(0.8, 1.35, layers(_park(first, second)), faults((), fault.edges if fault else ()))


def _ruin() -> Markup:
    return _close_up(
        0.8, 1.3, layers(_park(Placement(_STEGOSAURUS, parse_cell("b3")), Placement(_RAPTOR, parse_cell("d3"))))
    )


def _route() -> Markup:
    park = _park(Placement(_RAPTOR, parse_cell("b1")), gates="a1w a3w")
    route = tuple(map(parse_cell, ["a1", "a2", "b2", "b3", "a3"]))
    return _close_up(-0.8, -0.15, layers(park, route_picture(park, route)))


def _ahead() -> Markup:
    park = _park(Placement(_RAPTOR, parse_cell("b1")), gates="a3w g8s")
    route = tuple(map(parse_cell, ["a3", "a2", "b2"]))
    return _close_up(-0.8, -0.15, layers(park, route_picture(park, route)), walker(route[-1]), walked(park, route))


LESSONS: dict[str, Callable[[], Markup]] = {
    "centre": _centre,
    "wavy": _wavy,
    "ruin": _ruin,
    "route": _route,
    "ahead": _ahead,
}
