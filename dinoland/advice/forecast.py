"""What a park would be worth if it opened now. It tells nothing of the route."""

from typing import NamedTuple

from dinoland.advice.bitboard import ground_of, look_index
from dinoland.advice.route.best import QUICK, search_route
from dinoland.advice.route.lanes import lanes_of
from dinoland.advice.route.sweep import most_points
from dinoland.advice.thinking import Thinking
from dinoland.match.referee import Rules
from dinoland.rules.grid import Edge
from dinoland.rules.park import Park, facing
from dinoland.rules.route import points_ahead
from dinoland.rules.sheet import FACES, ROUNDS

_MOST_CELLS_TO_SOLVE = 56


class Forecast(NamedTuple):
    score: int | None  # the best route's, or None if the gates are cut off
    exact: bool = True  # False on a large sheet, where the score is only the best found
    in_view: frozenset[Edge] = frozenset()  # No visitor could score any other fence.
    no_room: frozenset[int] = frozenset()  # the faces with no place that leaves the gates joined


def foresee(park: Park, rules: Rules) -> Thinking[Forecast]:
    if not park.placements:
        return Forecast(0)
    grid, ground = park.sheet.grid, ground_of(park)
    if not ground.joined:
        return Forecast(None, no_room=frozenset(FACES))
    lanes = lanes_of(ground)
    if grid.width * grid.height <= _MOST_CELLS_TO_SOLVE:
        score, exact = (yield from most_points(ground, lanes)), True
    else:
        best = yield from search_route(park, budget=QUICK)
        assert best
        _, score, exact = best
    looks, empty = lanes.looks, park.layout.empty
    in_view = frozenset(
        edge
        for edge in park.layout.fences
        if (look := facing(edge))[0] in empty and looks >> look_index(grid, *look) & 1 and points_ahead(park, *look)
    )
    no_room = set()
    for face in FACES if len(park.placements) < ROUNDS else ():
        yield 1
        if not rules.has_safe_place(park, face):
            no_room.add(face)
    return Forecast(score, exact, in_view, frozenset(no_room))
