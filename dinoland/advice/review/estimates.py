"""What a placement was worth beside the best one found, on what could be known then, and how far to trust that."""

from math import isqrt
from typing import NamedTuple

from dinoland.advice.bitboard import Ground, Piece
from dinoland.advice.rival.dice import Dice
from dinoland.advice.rival.judges import is_fitted
from dinoland.advice.rival.outlook import POINT
from dinoland.advice.rival.planner import Option, Planner
from dinoland.advice.rival.playout import played_out_worth
from dinoland.advice.route.best import QUICK, is_crowded
from dinoland.advice.route.lanes import ceiling, lanes_of
from dinoland.advice.thinking import Thinking
from dinoland.rules.sheet import ROUNDS

# By round, in hundredths of a point: the network overstates the gap between two placements by more than this about
# 1 time in 20. Each is the larger of what `python -m training.noise` measures with a spy and without.
_NETWORK_NOISE = (240, 320, 340, 80)
ROUND_BUDGET = 7000
_SHORTLISTS = (6, 10, 14, 12, 60)
_FEWEST_FUTURES, _MOST_FUTURES = 4, 48
_LAST_ROUTE_BUDGET = 8 * QUICK


class Comparison(NamedTuple):
    played: int
    best: Option | None  # None if no placement was safe
    noise: int  # of the gap between the two
    exact: bool


def _last_round(planner: Planner, before: Ground, played: Ground) -> Thinking[Comparison]:
    best = yield from planner.best_finish(before, played.pieces[-1].placement.face)
    planner.cut_corners = False
    if best:
        best = Option((yield from planner.final_worth(best.ground, _LAST_ROUTE_BUDGET)), best.ground)
    if not played.joined:
        return Comparison(planner.loss, best, 0, not planner.cut_corners)
    worth = yield from planner.final_worth(played, _LAST_ROUTE_BUDGET)
    if not planner.cut_corners:
        return Comparison(worth, best, 0, exact=True)
    # A route may have been missed, but none that scores above the ceiling.
    return Comparison(worth, best, ceiling(played, lanes_of(played)) * POINT - worth, exact=False)


def _looking_ahead(planner: Planner, before: Ground, played: Ground) -> Thinking[Comparison]:
    built = len(before.pieces)
    worth = (yield from planner.look_ahead(played)) if played.joined else planner.loss
    best = yield from planner.choose(before, played.pieces[-1].placement.face, _SHORTLISTS[built])
    if built == ROUNDS - 2 or not best:
        return Comparison(worth, best, 0, not planner.cut_corners)
    return Comparison(max(worth, planner.loss), best, _NETWORK_NOISE[built] * POINT // 100, False)


def margin_of_error(samples: list[int]) -> int:
    """Half the width of a 95% interval for the mean. The factor is within 2% of Student's t from four samples up."""
    count = len(samples)
    spread = count * sum(sample * sample for sample in samples) - sum(samples) ** 2
    return isqrt(spread // (count * count * (count - 1))) * (196 + 250 // (count - 2)) // 100


def _playing_out(planner: Planner, before: Ground, played: Ground) -> Thinking[Comparison]:
    """Both placements meet the same futures. The challenger is picked first, so that luck cannot pick it."""
    best = yield from planner.choose(before, played.pieces[-1].placement.face, shortlist=0)
    if not best:
        return Comparison(planner.loss, None, 0, exact=True)
    dice, built = Dice(0), tuple(piece.placement.face for piece in played.pieces)
    ours: list[int] = []
    theirs: list[int] = []
    while len(ours) < _FEWEST_FUTURES or (len(ours) < _MOST_FUTURES and planner.work < planner.budget):
        future = dice.future(built)
        ours.append((yield from played_out_worth(planner, played, future)) if played.joined else planner.loss)
        theirs.append((yield from played_out_worth(planner, best.ground, future)))
    noise = margin_of_error([other - one for one, other in zip(ours, theirs, strict=True)])
    return Comparison(sum(ours) // len(ours), Option(sum(theirs) // len(theirs), best.ground), noise, exact=False)


def compare(planner: Planner, before: Ground, piece: Piece) -> Thinking[Comparison]:
    played = before.with_piece(piece)
    if len(played.pieces) == ROUNDS:
        return _last_round(planner, before, played)
    solvable = len(played.pieces) == ROUNDS - 1 and is_crowded(lanes_of(before))
    return (_looking_ahead if solvable or is_fitted(planner.kit.sheet) else _playing_out)(planner, before, played)
