"""Why one placement is worse than another, worked out from the two parks that they make."""

from typing import NamedTuple

from dinoland.advice.bitboard import cell_at, ground_of, indices, look_index
from dinoland.advice.kit import kit_of
from dinoland.advice.route.best import QUICK, Best, best_route
from dinoland.advice.route.lanes import lanes_of
from dinoland.rules.grid import Cell, Edge, beside
from dinoland.rules.park import Park, Placement, enclosure, facing, gates_joined, possible_faces
from dinoland.rules.route import Route, Sighting, sightings, turned_round
from dinoland.rules.shape import SOLID, WAVY
from dinoland.rules.sheet import FACES, ROUNDS

KINDS = (
    *("cut-off", "ruined", "no-room", "faces-wall", "hidden", "out-of-reach", "short-route"),
    *("better-views", "walk-back", "more-room", "outlook"),
)
_FEWEST_CELLS_WALLED_OFF = 3


class Reason(NamedTuple):
    """An edge is a fence, named from inside its enclosure. All are in the played park unless it says otherwise.

    | kind         | face          | cells                                   | edges                                  |
    | cut-off      |               | the placement                           |                                        |
    | ruined       | the victim    | the victim                              | its dashed fences that wavy ones touch |
    | no-room      | what can't go | a place that the better one leaves it   |                                        |
    | faces-wall   |               |                                         | wavy fences on the park's border       |
    | hidden       |               |                                         | good fences now against an enclosure   |
    | out-of-reach |               |                                         | good fences that no route can now face |
    | short-route  |               | empty cells that no route can now visit |                                        |
    | better-views |               |                                         | what only the better park's walk sees  |

    The last three mark nothing: the better park scores less walked back, has more places for what may come, or is only
    estimated to be better.
    """

    kind: str
    face: int | None = None
    cells: tuple[Cell, ...] = ()
    edges: tuple[Edge, ...] = ()


def _cells(park: Park, placement: Placement) -> tuple[Cell, ...]:
    return tuple(sorted(enclosure(park.sheet, placement).cells))


def _ruin(played: Park, better: Park) -> Reason | None:
    victims = played.layout.ruined - better.layout.ruined
    if not victims:
        return None
    victim = played.placements[min(victims)]
    edges = sorted(edge for edge, owner in played.layout.broken.items() if owner == min(victims))
    return Reason("ruined", victim.face, _cells(played, victim), tuple(edges))


def _no_room(played: Park, better: Park, lost_face: int | None) -> Reason | None:
    if len(played.placements) == ROUNDS:
        return None
    kit, cramped, roomy = kit_of(played.sheet), ground_of(played), ground_of(better)
    soon = possible_faces(tuple(placement.face for placement in played.placements))
    for face in sorted(FACES, key=lambda face: (face != lost_face, face not in soon)):
        if not kit.safe(cramped, face) and (places := kit.safe(roomy, face)):
            return Reason("no-room", face, _cells(better, places[0].placement))
    return None


def _good_fences(park: Park) -> dict[str, dict[Edge, int]]:
    """The dashed and wavy fences of enclosures that still score, by what has become of them."""
    grid, layout, looks = park.sheet.grid, park.layout, lanes_of(ground_of(park)).looks
    fates: dict[str, dict[Edge, int]] = {"faces-wall": {}, "hidden": {}, "out-of-reach": {}, "open": {}}
    for edge, fence in sorted(layout.fences.items()):
        if fence == SOLID or layout.owners[edge[0]] in layout.ruined:
            continue
        if beside(*edge) in layout.owners:
            fates["hidden"][edge] = fence
        elif grid.holds(beside(*edge)):
            fates["open" if looks >> look_index(grid, *facing(edge)) & 1 else "out-of-reach"][edge] = fence
        elif fence == WAVY:
            fates["faces-wall"][edge] = fence
    return fates


def _wasted_fences(before: Park, played: Park, better: Park) -> list[tuple[int, Reason]]:
    """Each way in which the played placement newly wastes more points of fence, with how many more."""
    old, worse, other = _good_fences(before), _good_fences(played), _good_fences(better)
    was_wasted = {*old["faces-wall"], *old["hidden"], *old["out-of-reach"]}
    found = []
    for kind in "faces-wall", "hidden", "out-of-reach":
        ours, theirs = ({e: fence for e, fence in one[kind].items() if e not in was_wasted} for one in (worse, other))
        found.append((sum(ours.values()) - sum(theirs.values()), Reason(kind, edges=tuple(ours))))
    return found


def _walled_off(played: Park, better: Park) -> tuple[int, Reason]:
    """The cells that only the better placement leaves open to a route. Each is worth about a point."""
    ground = ground_of(played)
    ours, theirs = lanes_of(ground).reached, lanes_of(ground_of(better)).reached
    cells = tuple(sorted(cell_at(played.sheet.grid, index) for index in indices(theirs & ~ours & ground.empty)))
    lost = min(len(cells), theirs.bit_count() - ours.bit_count())
    return lost if lost >= _FEWEST_CELLS_WALLED_OFF else 0, Reason("short-route", cells=cells)


def best_walk(park: Park) -> Best | None:
    return best_route(park, budget=QUICK)


def _places(park: Park) -> int:
    kit, ground = kit_of(park.sheet), ground_of(park)
    return sum(len(kit.safe(ground, face)) for face in possible_faces(tuple(one.face for one in park.placements)))


def _advantage(played: Park, better: Park) -> Reason:
    ours, theirs = best_walk(played), best_walk(better)
    assert ours and theirs
    if theirs.score > ours.score:
        gained = missed_sightings(better, theirs.route, played, ours.route)
        return Reason("better-views", edges=tuple(facing((seen.cell, seen.side)) for seen in gained))
    if len(played.placements) < ROUNDS:
        return Reason("more-room" if _places(better) > _places(played) else "outlook")
    ours, theirs = best_walk(turned_round(played)), best_walk(turned_round(better))
    return Reason("walk-back" if ours and theirs and theirs.score < ours.score else "outlook")


def missed_sightings(park: Park, route: Route, own_park: Park, own_route: Route) -> list[Sighting]:
    """The sightings on `route` that the player's own lacks, or has for fewer points."""
    own = {(seen.cell, seen.side): seen.points for seen in sightings(own_park, own_route)}
    return [seen for seen in sightings(park, route) if seen.points > own.get((seen.cell, seen.side), 0)]


def reason_for(before: Park, placement: Placement, instead: Placement, lost_face: int | None = None) -> Reason:
    """The gravest thing that is true of `placement` and less so of `instead`, which must keep the gates joined."""
    played, better = before.with_placement(placement), before.with_placement(instead)
    if not gates_joined(played):
        return Reason("cut-off", cells=_cells(played, placement))
    no_room = _no_room(played, better, lost_face)
    if no_room and no_room.face == lost_face:
        return no_room
    if grave := _ruin(played, better) or no_room:
        return grave
    cost, reason = max([*_wasted_fences(before, played, better), _walled_off(played, better)], key=lambda one: one[0])
    return reason if cost > 0 else _advantage(played, better)
