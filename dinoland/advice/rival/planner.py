"""Weighing placements: at a glance, a round ahead, and exactly once the end is near."""

from typing import NamedTuple

from dinoland.advice.bitboard import Bitboard, Piece
from dinoland.advice.kit import Kit
from dinoland.advice.rival.judges import Judge
from dinoland.advice.rival.outlook import POINT, Outlook, next_faces
from dinoland.advice.route.best import QUICK, best_path, is_crowded
from dinoland.advice.route.lanes import ceiling, lanes_of
from dinoland.advice.thinking import Thinking
from dinoland.rules.sheet import ROUNDS

# Work is counted in glances: one park, valued by a judge.
_GLANCES_PER_PAUSE = 40
_CROWDED_ROUTE_WORK = 3
_ROUTE_BUDGET_PER_GLANCE = 150
_MOST_WORK_PER_FINISH = 1000
_FIFTH_PLACEMENTS_SOLVED = 3


class Option(NamedTuple):
    worth: int
    bitboard: Bitboard  # with the placement built

    @property
    def piece(self) -> Piece:
        return self.bitboard.pieces[-1]


def best_first(options: list[Option]) -> list[Option]:
    return sorted(options, key=lambda option: -option.worth)


class Planner:
    """One piece of thinking, with its count of work. Its progress is that count's share of `budget`."""

    def __init__(self, kit: Kit, judge: Judge, outlook: Outlook, budget: int) -> None:
        self.kit = kit
        self.judge = judge
        self.outlook = outlook
        self.budget = budget
        self.loss = outlook.loss
        self.work = 0

    @property
    def progress(self) -> float:
        return min(1, self.work / self.budget)

    def glance(self, bitboard: Bitboard, pieces: list[Piece]) -> Thinking[list[Option]]:
        """`pieces` as the judge ranks them."""
        options = []
        for piece in pieces:
            built = bitboard.with_piece(piece)
            options.append(Option(self.judge(self.kit, built, self.outlook), built))
            self.work += 1
            if len(options) % _GLANCES_PER_PAUSE == 1:
                yield self.progress
        return best_first(options)

    def route_worth(self, bitboard: Bitboard) -> Thinking[int]:
        lanes = lanes_of(bitboard)
        search = best_path(bitboard, lanes, bitboard.board.entrance, QUICK)
        self.work += _CROWDED_ROUTE_WORK if is_crowded(lanes) else QUICK // _ROUTE_BUDGET_PER_GLANCE
        while True:
            yield self.progress
            try:
                next(search)
            except StopIteration as stop:
                path, _ = stop.value
                points: int = path.points + bitboard.points(bitboard.board.first_look)
                return points * POINT

    def best_finish(self, bitboard: Bitboard, face: int, to_beat: int | None = None) -> Thinking[Option | None]:
        """The best safe place for the last enclosure, if there is one, and if it is worth more than `to_beat`."""
        hopes = []
        for piece in self.kit.safe(bitboard, face):
            built = bitboard.with_piece(piece)
            hopes.append(Option(ceiling(built, lanes_of(built)) * POINT, built))
            if len(hopes) % (4 * _GLANCES_PER_PAUSE) == 0:
                yield self.progress
        self.work += 1 + len(hopes) // 4
        best, limit = None, self.work + _MOST_WORK_PER_FINISH
        for hope, built in best_first(hopes):
            if to_beat is not None and hope <= to_beat:
                break
            if self.work > limit:
                break
            worth = yield from self.route_worth(built)
            if self.outlook.spied and (to_beat is None or worth > to_beat):
                worth -= yield from self.route_worth(built.turned_round())
            if to_beat is None or worth > to_beat:
                best, to_beat = Option(worth, built), worth
        return best

    def finish_worth(self, bitboard: Bitboard, face: int) -> Thinking[int]:
        if best := (yield from self.best_finish(bitboard, face)):
            return best.worth
        return self.loss

    def _worth_with(self, bitboard: Bitboard, face: int) -> Thinking[int]:
        if len(bitboard.pieces) == ROUNDS - 1:
            return (yield from self.finish_worth(bitboard, face))
        options = yield from self.glance(bitboard, self.kit.safe(bitboard, face))
        if not options:
            return self.loss
        if len(bitboard.pieces) < ROUNDS - 2:
            return options[0].worth
        solved = []
        for option in options[:_FIFTH_PLACEMENTS_SOLVED]:
            solved.append((yield from self.look_ahead(option.bitboard)))
        return max(solved)

    def look_ahead(self, bitboard: Bitboard) -> Thinking[int]:
        """The worth of an unfinished park: the mean, over the next faces, of the best that each allows."""
        faces, total = next_faces(bitboard), 0
        for face in faces:
            total += yield from self._worth_with(bitboard, face)
        return total // len(faces)

    def choose(self, bitboard: Bitboard, face: int, shortlist: int) -> Thinking[Option | None]:
        """The best safe placement. The judge's first `shortlist` get a closer look, while the budget lasts."""
        if len(bitboard.pieces) == ROUNDS - 1:
            return (yield from self.best_finish(bitboard, face))
        options = yield from self.glance(bitboard, self.kit.safe(bitboard, face))
        weighed: list[Option] = []
        for option in options[:shortlist]:
            if self.work >= self.budget:
                break
            weighed.append(Option((yield from self.look_ahead(option.bitboard)), option.bitboard))
        return next(iter(best_first(weighed) or options), None)
