"""A finished game, round by round: what each placement was worth, and what would have been better."""

from typing import NamedTuple

from dinoland.advice.bitboard import ground_of, piece_of
from dinoland.advice.review.estimates import ROUND_BUDGET, Comparison, compare
from dinoland.advice.review.reasons import Reason, reason_for
from dinoland.advice.rival.judges import best_judge
from dinoland.advice.rival.outlook import POINT, Outlook
from dinoland.advice.rival.places import kit_of
from dinoland.advice.rival.planner import Planner
from dinoland.advice.thinking import Thinking, part
from dinoland.match.referee import BASE_GAME, Rules
from dinoland.rules.park import Park, Placement
from dinoland.rules.route import Route, Sighting, sightings
from dinoland.rules.sheet import ROUNDS


class RoundReview(NamedTuple):
    """Expected scores assume good play from then on and the best route. A loss counts as 0, or as -10 with a spy."""

    round: int
    played: Placement
    expected: float
    better: Placement | None  # only when it gains more than `noise`
    better_expected: float  # the same as `expected` when there is no better
    noise: float  # the gap between the two is overstated by more than this about 1 time in 20
    exact: bool  # whether neither score is an estimate
    reason: Reason | None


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


def review(park: Park, rules: Rules = BASE_GAME, lost_face: int | None = None) -> Thinking[tuple[RoundReview, ...]]:
    """A review of each placement that the owner made. `lost_face`, which fitted nowhere, only picks among reasons."""
    sheet, rounds = park.sheet, range(rules.inherited, len(park.placements))
    reviews: list[RoundReview] = []
    for built in rounds:
        before, played = park._replace(placements=park.placements[:built]), park.placements[built]
        planner = Planner(kit_of(sheet, rules), best_judge(sheet), Outlook(rules.walked_back), ROUND_BUDGET)
        planner.may_stop_at_five = rules.keeps_route(ROUNDS)
        comparing = compare(planner, ground_of(before), piece_of(sheet, played))
        reviews.append(_verdict(before, played, (yield from part(len(reviews), len(rounds), comparing)), lost_face))
    return tuple(reviews)


def missed_sightings(park: Park, route: Route, best_route: Route) -> list[Sighting]:
    """The sightings on `best_route` that `route` does not have."""
    seen = {(sighting.cell, sighting.side) for sighting in sightings(park, route)}
    return [sighting for sighting in sightings(park, best_route) if (sighting.cell, sighting.side) not in seen]
