"""The visitors' route and its score. The spy's route is the same walk through `turned_round(park)`."""

from functools import lru_cache
from typing import NamedTuple

from dinoland.rules.grid import OPPOSITE, Cell, Gates, Side, beside, distance, flood, heading
from dinoland.rules.park import Park, facing
from dinoland.rules.refusal import Cause, Illegal

Route = tuple[Cell, ...]


class Sighting(NamedTuple):
    step: int  # the index in the route
    cell: Cell
    side: Side  # the way the visitor faces
    points: int


def turned_round(park: Park) -> Park:
    """The park as the spy walks it: in by the exit and out by the entrance."""
    return park._replace(gates=Gates(park.gates.exit, park.gates.entrance))


def step_fault(park: Park, route: Route, cell: Cell) -> Cause | None:
    """Why a visitor on `route` may not walk on to `cell`."""
    if cell not in park.layout.empty:
        return "route-blocked"
    if cell in route:
        return "route-repeats"
    if distance(route[-1], cell) != 1:
        return "route-gap"
    if route[-1] == park.gates.exit.cell:
        return "route-ends"
    return None


def check_route(park: Park, route: Route) -> None:
    if not route or route[0] != park.gates.entrance.cell or route[-1] != park.gates.exit.cell:
        raise Illegal("route-ends")
    for step in range(1, len(route)):
        if fault := step_fault(park, route[:step], route[step]):
            # Walking on from the exit and back to it is a repeat: both ends are right.
            raise Illegal("route-repeats" if fault == "route-ends" else fault, step=step + 1)


@lru_cache(maxsize=4)
def can_reach_exit(park: Park, route: Route) -> bool:
    return park.gates.exit.cell in flood(route[-1], park.layout.empty.difference(route))


def headings(park: Park, route: Route) -> list[Side]:
    """The way the visitor faces in each cell of `route`."""
    return [OPPOSITE[park.gates.entrance.side], *map(heading, route, route[1:])][: len(route)]


def points_ahead(park: Park, cell: Cell, side: Side) -> int:
    """What a visitor in the empty `cell` scores when facing `side`."""
    layout, edge = park.layout, facing((cell, side))
    return layout.fences[edge] if edge in layout.fences and layout.owners[edge[0]] not in layout.ruined else 0


@lru_cache(maxsize=8)
def sightings(park: Park, route: Route) -> tuple[Sighting, ...]:
    looks = enumerate(zip(route, headings(park, route), strict=True))
    return tuple(
        Sighting(step, cell, side, points) for step, (cell, side) in looks if (points := points_ahead(park, cell, side))
    )


def score(park: Park, route: Route) -> int:
    return sum(sighting.points for sighting in sightings(park, route))


def enclosure_seen(park: Park, sighting: Sighting) -> int:
    """Its index among the park's placements."""
    return park.layout.owners[beside(sighting.cell, sighting.side)]


def species_seen(park: Park, route: Route) -> set[int]:
    return {park.placements[enclosure_seen(park, sighting)].face for sighting in sightings(park, route)}
