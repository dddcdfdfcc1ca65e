"""What a park would be worth if it opened now, and why."""

from typing import Literal, NamedTuple

from dinoland.advice.bitboard import cell_at, ground_of, indices, look_index
from dinoland.advice.kit import kit_of
from dinoland.advice.route.best import QUICK, search_route
from dinoland.advice.route.lanes import lanes_of, usable_cells
from dinoland.advice.thinking import Thinking
from dinoland.match.referee import Rules
from dinoland.rules.grid import Cell, Edge
from dinoland.rules.park import Park, Placement, enclosure, facing
from dinoland.rules.route import Route, points_ahead, sightings
from dinoland.rules.shape import oriented
from dinoland.rules.sheet import FACES, ROUNDS
from dinoland.rules.wishes import FENCE_WISHED, Wish

_MOST_CELLS_TO_SOLVE = 56


Fall = Literal["shuts-off", "hides", "blocks"]


class Forecast(NamedTuple):
    score: int | None  # the best route's, or None if the gates are cut off
    exact: bool = True  # False on a large sheet, where the score is only the best found
    in_view: frozenset[Edge] = frozenset()  # No visitor could score any other fence.
    no_room: frozenset[int] = frozenset()  # the faces with no place that leaves the gates joined
    route: Route = ()  # the shortest that has the score, and always the same one for a park
    shut_off: frozenset[Cell] = frozenset()  # No route could use these empty cells.


def foresee(park: Park, rules: Rules) -> Thinking[Forecast]:
    if not park.placements:
        return Forecast(0)
    grid, ground = park.sheet.grid, ground_of(park)
    budget = None if grid.width * grid.height <= _MOST_CELLS_TO_SOLVE else QUICK
    if not (ground.joined and (best := (yield from search_route(park, budget=budget)))):
        return Forecast(None, no_room=frozenset(FACES), shut_off=frozenset(park.layout.empty))
    lanes, empty = lanes_of(ground), park.layout.empty
    in_view = frozenset(
        edge
        for edge in park.layout.fences
        if (look := facing(edge))[0] in empty
        and lanes.looks >> look_index(grid, *look) & 1
        and points_ahead(park, *look)
    )
    kit, no_room = kit_of(park.sheet, rules), set()
    for face in FACES if len(park.placements) < ROUNDS else ():
        yield 1
        if not kit.safe(ground, face):
            no_room.add(face)
    shut_off = frozenset(cell_at(grid, index) for index in indices(ground.empty & ~usable_cells(ground, lanes)))
    return Forecast(best.score, best.exact, in_view, frozenset(no_room), best.route, shut_off)


def survey(park: Park, rules: Rules, held: Placement) -> Thinking[dict[Placement, Forecast]]:
    """The forecast for each safe place of an enclosure that is turned as `held` is."""
    shape, found = oriented(park.sheet.shape(held.face), held.turns, held.mirrored), {}
    for piece in kit_of(park.sheet, rules).safe(ground_of(park), held.face):
        face, at, turns, mirrored = piece.placement
        if oriented(park.sheet.shape(face), turns, mirrored) == shape:
            placement = held._replace(at=at)
            found[placement] = yield from foresee(park.with_placement(placement), rules)
    return found


def cause_of_fall(park: Park, placement: Placement, now: Forecast, then: Forecast) -> Fall:
    """Why a placement that ruins nothing lowers the forecast: what it does to most of the points that it takes away."""
    covered = enclosure(park.sheet, placement).cells
    lost = [seen for seen in sightings(park, now.route) if facing((seen.cell, seen.side)) not in then.in_view]
    hidden = sum(seen.points for seen in lost if seen.cell in covered)
    shut = sum(seen.points for seen in lost if seen.cell in then.shut_off)
    return "shuts-off" if shut > hidden else "hides" if hidden else "blocks"


def is_out_of_reach(wish: Wish, park: Park, forecast: Forecast | None) -> bool:
    """Whether it is already sure that no walk will grant a wish, however the park is finished."""
    layout, to_build = park.layout, ROUNDS - len(park.placements)
    shut_off = forecast.shut_off if forecast else frozenset()
    in_view = forecast.in_view if forecast else layout.fences
    owners = [layout.owners[cell] for cell, _ in in_view]
    match wish.kind:
        case "van" | "trees":
            return any(cell not in layout.empty or (wish.kind == "van" and cell in shut_off) for cell in wish.cells)
        case "pond":
            owner = layout.owners.get(wish.cells[0])
            return not to_build if owner is None else owner not in owners or owner in layout.ruined
        case "many":
            return len(set(owners)) + to_build < wish.needed
        case "long":
            return len(layout.empty - shut_off) < wish.needed
        case "favourite" if not to_build:
            return sum(park.placements[owner].face == park.placements[0].face for owner in owners) < wish.needed
        case "roars" | "gentle" if not to_build:
            return sum(layout.fences[edge] == FENCE_WISHED[wish.kind] for edge in in_view) < wish.needed
    return False
