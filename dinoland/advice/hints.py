"""Help for a player who is stuck: the places that the rules allow, and hints with their reasons."""

from typing import Literal, NamedTuple

from dinoland.advice.bitboard import ground_of
from dinoland.advice.forecast import foresee
from dinoland.advice.kit import kit_of
from dinoland.advice.route.best import PATIENT, search_route
from dinoland.advice.thinking import Thinking
from dinoland.match.referee import Rules
from dinoland.rules.grid import Cell
from dinoland.rules.park import Park, Placement, possible_faces
from dinoland.rules.route import Route, can_reach_exit

Why = Literal["only", "lifts", "room", "keeps", "step", "back"]


class Tip(NamedTuple):
    """Where to build, or which cell of the route to go to."""

    why: Why
    points: int  # of the best walk that it leads to
    cell: Cell
    turns: int = 0
    mirrored: bool = False


def places(park: Park, face: int, rules: Rules) -> list[Placement]:
    """Those that leave the gates joined, or else those that don't. Any that ruin nothing come first."""
    kit, ground = kit_of(park.sheet, rules), ground_of(park)
    return [
        piece.placement
        for piece in sorted(
            kit.safe(ground, face) or kit.legal(ground, face),
            key=lambda piece: (
                bool(piece.out_through_wavy & ground.dashed or piece.out_through_dashed & ground.any_wavy),
                piece.placement.at[::-1],
            ),
        )
    ]


def place_tip(park: Park, placement: Placement, rules: Rules) -> Thinking[Tip]:
    """The plainest thing that is true of a safe place, and good about it."""
    after = park.with_placement(placement)
    now, then = (yield from foresee(park, rules)), (yield from foresee(after, rules))
    coming = possible_faces(tuple(one.face for one in after.placements))
    truths: dict[Why, object] = {
        "only": len(places(park, placement.face, rules)) == 1,
        "lifts": (then.score or 0) > (now.score or 0),
        "room": coming and then.no_room.isdisjoint(coming),
        "keeps": True,
    }
    return Tip(next(why for why, true in truths.items() if true), then.score or 0, *placement[1:])


def step_tip(park: Park, route: Route) -> Thinking[Tip | None]:
    """The best way on from as much of `route` as can still go on."""
    live = route
    while live[-1] == park.gates.exit.cell or not can_reach_exit(park, live):
        live = live[:-1]
    if not (best := (yield from search_route(park, live, PATIENT))):
        return None
    shared = next((step for step, cell in enumerate(route) if best.route[step] != cell), len(route))
    if shared < len(route):
        return Tip("back", best.score, best.route[shared - 1])
    return Tip("step", best.score, best.route[min(shared, len(best.route) - 1)])
