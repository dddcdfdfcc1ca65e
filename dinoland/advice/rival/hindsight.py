"""Building with the whole draw known: a beam search, which keeps the most promising parks after each round."""

from dinoland.advice.bitboard import Bitboard
from dinoland.advice.rival.planner import Option, Planner, best_first
from dinoland.advice.thinking import Thinking
from dinoland.rules.sheet import ROUNDS

# How the budget is shared among the rounds. The first has only one park to build on.
_SHARES = (0, 2, 3, 3, 2, 2)


def _widen(planner: Planner, beam: list[Bitboard], face: int, limit: int) -> Thinking[list[Bitboard]]:
    options: list[Option] = []
    for bitboard in beam:
        options += yield from planner.glance(bitboard, planner.kit.safe(bitboard, face))
        planner.work += 1
        yield planner.progress
        if options and planner.work >= limit:
            break
    return [option.bitboard for option in best_first(options)]


def _finish(planner: Planner, beam: list[Bitboard], face: int, limit: int) -> Thinking[list[Bitboard]]:
    best = None
    for bitboard in beam:
        best = (yield from planner.best_finish(bitboard, face, best.worth if best else None)) or best
        yield planner.progress
        if best and planner.work >= limit:
            break
    return [best.bitboard] if best else []


def plan(planner: Planner, bitboard: Bitboard) -> Thinking[Bitboard]:
    """The best park found for the planner's draw. It stops short where no safe place was found."""
    beam, draw = [bitboard], planner.outlook.draw
    for built in range(len(bitboard.pieces), len(draw)):
        limit = planner.work + (planner.budget - planner.work) * _SHARES[built] // sum(_SHARES[built:])
        advance = _finish if built == ROUNDS - 1 else _widen
        following = yield from advance(planner, beam, draw[built], limit)
        if not following:
            break
        beam = following
    return beam[0]
