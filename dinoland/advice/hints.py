"""Help for a player who is stuck: the places that the rules allow, and hints with their reasons."""

from typing import Literal, NamedTuple

from dinoland.advice.bitboard import bitboard_of, bits_of
from dinoland.advice.kit import kit_of
from dinoland.advice.room import fit_of
from dinoland.advice.route.best import PATIENT, search_route
from dinoland.advice.thinking import Thinking
from dinoland.match.referee import Rules
from dinoland.rules.park import Park, Placement, possible_faces
from dinoland.rules.route import Route, can_reach_exit, score, sightings

Why = Literal["only", "room", "place", "bend", "finish"]


class Tip(NamedTuple):
    why: Why
    points: int  # of the best walk that it leads to
    route: Route  # the whole path that makes a place good, or a walk as far as the end of its next bend
    placement: Placement | None = None


def places(park: Park, face: int, rules: Rules, path: Route = ()) -> list[Placement]:
    """Those that leave the gates joined, or else those that don't.

    Any that ruin nothing come first, and among those any that leave the path alone. Points play no part.
    """
    kit, bitboard, walked = kit_of(park.sheet, rules), bitboard_of(park), bits_of(park.sheet.grid, path)
    return [
        piece.placement
        for piece in sorted(
            kit.safe(bitboard, face) or kit.legal(bitboard, face),
            key=lambda piece: (bitboard.is_ruined_by(piece), bool(piece.cells & walked), piece.placement.at[::-1]),
        )
    ]


def place_tip(park: Park, placement: Placement, rules: Rules) -> Thinking[Tip | None]:
    """A safe place with its best path, and the plainest good thing that is true of it."""
    after = park.with_placement(placement)
    if not (best := (yield from search_route(after, budget=PATIENT))):
        return None
    coming = possible_faces(tuple(one.face for one in after.placements))
    has_room = coming and all(fit_of(after, best.route, face, rules) == "clear" for face in coming)
    why: Why = "only" if len(places(park, placement.face, rules)) == 1 else "room" if has_room else "place"
    return Tip(why, best.score, best.route, placement)


def shared_steps(one: Route, other: Route) -> int:
    """How many cells two routes have in common before they part."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((step for step, (mine, theirs) in pairs if mine != theirs), min(len(one), len(other)))


def walk_tip(park: Park, route: Route) -> Thinking[Tip | None]:
    """The next bend of a best walk that keeps as much as can be kept of the start of `route`."""
    if not (best := (yield from search_route(park, budget=PATIENT))):
        return None
    if route[-1] == park.gates.exit.cell and score(park, route) >= best.score:
        return Tip("finish", score(park, route), route)
    kept = shared_steps(route, best.route)
    while kept < len(route) and can_reach_exit(park, route[: kept + 1]):
        longer = yield from search_route(park, route[: kept + 1], PATIENT)
        if not longer or longer.score < best.score:
            break
        best, kept = longer, shared_steps(route, longer.route)
    gains = [seen.step for seen in sightings(park, best.route) if seen.step >= kept]
    is_whole, last = route[-1] == park.gates.exit.cell, len(best.route) - 1
    ends = (step for step in range(gains[0] if gains else last, last) if not is_whole or best.route[step] in route)
    return Tip("bend", best.score, best.route[: next(ends, last) + 1])
