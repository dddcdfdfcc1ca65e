"""The park that the rival sets up for a neighbour: a poor start, but one that can be finished."""

from dinoland.advice.bitboard import Bitboard, bitboard_of
from dinoland.advice.kit import Kit, kit_of
from dinoland.advice.rival.dice import Dice
from dinoland.advice.rival.judges import best_judge, by_rule_of_thumb
from dinoland.advice.rival.outlook import Outlook
from dinoland.advice.rival.planner import Option, Planner, best_first
from dinoland.advice.rival.playout import can_finish
from dinoland.advice.thinking import Thinking, between
from dinoland.match.referee import BASE_GAME, Rules
from dinoland.rules.grid import Gates
from dinoland.rules.park import Park, Placement
from dinoland.rules.refusal import Illegal
from dinoland.rules.sheet import Sheet

# The share of the starts tried, in percent, that are worse than the one that each level aims for.
_MERCY = {"easy": 50, "normal": 15, "expert": 0, "hindsight": 0}
_GATE_PAIRS_TRIED = 6
_FUTURES_TRIED = 6
_RANKING_BUDGET, _PROVING_BUDGET = 1500, 12_000


def _starts(kit: Kit, face: int, choices: list[Gates]) -> Thinking[list[Bitboard]]:
    """First placements between the first few pairs of gates that have any, the worst first."""
    planner = Planner(kit, best_judge(kit.sheet), Outlook(), _RANKING_BUDGET)
    options: list[Option] = []
    tried = 0
    for gates in choices:
        bitboard = bitboard_of(Park(kit.sheet, gates))
        found = yield from planner.glance(bitboard, planner.kit.safe(bitboard, face))
        options, tried = options + found, tried + bool(found)
        yield planner.progress
        if tried == _GATE_PAIRS_TRIED or planner.work >= planner.budget:
            break
    return [option.bitboard for option in reversed(best_first(options))]


def _first_finishable(kit: Kit, starts: list[Bitboard], futures: list[tuple[int, ...]]) -> Thinking[Bitboard]:
    """The first start from which plain play finishes every future, or else the one that got furthest through them."""
    planner = Planner(kit, by_rule_of_thumb, Outlook(), _PROVING_BUDGET)
    best, most = starts[0], 0
    for start in starts:
        finished = 0
        while finished < len(futures) and (yield from can_finish(planner, start, futures[finished])):
            finished += 1
        if finished > most:
            best, most = start, finished
        yield planner.progress
        if most == len(futures) or planner.work >= planner.budget:
            break
    return best


def nasty_setup(
    sheet: Sheet, face: int, level: str, salt: int = 0, gates: Gates | None = None, rules: Rules = BASE_GAME
) -> Thinking[tuple[Gates, Placement]]:
    """Gates, unless they are given, and the first enclosure. Raises `Illegal` if no gates leave it a place."""
    kit, dice, places = kit_of(sheet, rules), Dice(salt), sheet.grid.gates()
    pairs = [gates] if gates else [Gates(one, other) for one in places for other in places if one.cell != other.cell]
    starts = yield from between(0, 0.3, _starts(kit, face, dice.shuffled(pairs)))
    if not starts:
        raise Illegal("gates-leave-no-room")
    futures = [dice.future((face,)) for _ in range(_FUTURES_TRIED)]
    start = yield from between(0.3, 1, _first_finishable(kit, starts[len(starts) * _MERCY[level] // 100 :], futures))
    return start.board.gates, start.pieces[0].placement
