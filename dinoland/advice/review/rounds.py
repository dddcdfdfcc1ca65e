"""A finished game, round by round: what each placement was worth, and what would have been better."""

from typing import NamedTuple

from dinoland.advice.bitboard import ground_of, piece_of
from dinoland.advice.kit import Kit, kit_of
from dinoland.advice.review.estimates import ROUND_BUDGET, Comparison, compare
from dinoland.advice.review.reasons import Reason, best_walk, reason_for
from dinoland.advice.rival.judges import best_judge
from dinoland.advice.rival.outlook import POINT, Outlook
from dinoland.advice.rival.planner import Planner
from dinoland.advice.route.best import Best
from dinoland.advice.route.lanes import ceiling, lanes_of
from dinoland.advice.thinking import Thinking, part
from dinoland.match.referee import BASE_GAME, Rules
from dinoland.rules.park import Park, Placement, gates_joined
from dinoland.rules.sheet import ROUNDS


class RoundReview(NamedTuple):
    """Expected scores assume good play from then on and the best route. A loss counts as 0, or as -10 with a spy."""

    round: int
    played: Placement
    expected: float
    better: Placement | None  # only when it gains more than `noise`, or would have saved the game
    better_expected: float  # the same as `expected` when there is no better
    noise: float  # the gap between the two is overstated by more than this about 1 time in 20
    exact: bool  # whether neither score is an estimate
    reason: Reason | None
    walks: tuple[Best | None, ...] = ()  # the best through the park as it was left, and then through the better one
    fatal: bool = False  # whether the game was lost here


def _verdict(before: Park, played: Placement, comparison: Comparison, lost_face: int | None) -> RoundReview:
    worth, best, noise, exact = comparison
    fine = RoundReview(
        len(before.placements) + 1, played, worth / POINT, None, worth / POINT, noise / POINT, exact, None
    )
    if not best or best.worth - worth <= noise:
        return fine
    better = best.piece.placement
    reason = reason_for(before, played, better, lost_face)
    return fine._replace(better=better, better_expected=best.worth / POINT, reason=reason)


def _last_room(kit: Kit, before: Park, entry: RoundReview, lost_face: int) -> RoundReview:
    """The round that took the last safe place of the face that later came, with a placement that would not have."""
    if entry.reason and (entry.reason.kind, entry.reason.face) == ("no-room", lost_face):
        return entry
    ground = ground_of(before)
    others = (ground.with_piece(piece) for piece in kit.safe(ground, entry.played.face))
    roomy = [other for other in others if kit.safe(other, lost_face)]
    if not roomy:
        return entry._replace(better=None, better_expected=entry.expected, reason=Reason("no-room", lost_face))
    better = max(roomy, key=lambda other: ceiling(other, lanes_of(other))).pieces[-1].placement
    reason = reason_for(before, entry.played, better, lost_face)
    return entry._replace(better=better, better_expected=entry.expected, reason=reason)


def _illustrated(kit: Kit, before: Park, entry: RoundReview, lost_face: int | None) -> RoundReview:
    after = before.with_placement(entry.played)
    if lost_face:
        had_room = not before.placements or kit.safe(ground_of(before), lost_face)
        fatal = bool(had_room and not kit.safe(ground_of(after), lost_face))
        entry = _last_room(kit, before, entry, lost_face) if fatal else entry
    else:
        fatal = not gates_joined(after)
    parks = [after, before.with_placement(entry.better)] if entry.better else [after]
    return entry._replace(walks=tuple(map(best_walk, parks)), fatal=fatal)


def review(park: Park, rules: Rules = BASE_GAME, lost_face: int | None = None) -> Thinking[tuple[RoundReview, ...]]:
    """A review of each placement that the owner made. `lost_face` is the one that had no safe place."""
    sheet, rounds = park.sheet, range(rules.inherited, len(park.placements))
    reviews: list[RoundReview] = []
    for built in rounds:
        before, played = park._replace(placements=park.placements[:built]), park.placements[built]
        planner = Planner(kit_of(sheet, rules), best_judge(sheet), Outlook(rules.walked_back), ROUND_BUDGET)
        planner.may_stop_at_five = rules.keeps_route(ROUNDS)
        comparing = compare(planner, ground_of(before), piece_of(sheet, played))
        entry = _verdict(before, played, (yield from part(len(reviews), len(rounds), comparing)), lost_face)
        reviews.append(_illustrated(planner.kit, before, entry, lost_face))
    return tuple(reviews)


def biggest_lesson(rounds: tuple[RoundReview, ...], missed_on_route: int | None) -> int:
    """The index of a round, or their count for the route. `missed_on_route` is None if there was no route."""
    costs = [(entry.fatal, entry.better_expected - entry.expected) for entry in rounds]
    costs += [] if missed_on_route is None else [(False, missed_on_route)]
    return max(reversed(range(len(costs))), key=costs.__getitem__, default=0)
