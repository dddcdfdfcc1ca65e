"""A game's thinking. The rival is imported only in the worker, so the daily starts without it."""

from typing import NamedTuple

from dinoland.advice.hints import Tip, place_tip, walk_tip
from dinoland.advice.review import Find
from dinoland.advice.route.best import PATIENT, QUICK, Best, search_route
from dinoland.advice.thinking import Thinking
from dinoland.match.record import Record
from dinoland.match.replay import replay
from dinoland.match.variants import rules_of
from dinoland.rules.park import Park
from dinoland.rules.route import Route
from dinoland.ui.core.values import distinct

_MOST_CELLS_TO_SOLVE = 56


@distinct
class RivalTurns(NamedTuple):
    """The record once the rival in `seat` has made every move that it can."""

    record: Record
    seat: int

    def run(self) -> Thinking[Record]:
        from dinoland.advice.rival.play import take_turns

        return (yield from take_turns(replay(self.record), self.seat)).record


@distinct
class GoodPlace(NamedTuple):
    park: Park
    face: int
    variants: frozenset[str]

    def run(self) -> Thinking[Tip | None]:
        from dinoland.advice.rival.play import choose_placement

        rules = rules_of(self.variants)
        placement = yield from choose_placement(self.park, self.face, "expert", rules)
        return placement and (yield from place_tip(self.park, placement, rules))


@distinct
class GoodBend(NamedTuple):
    park: Park
    route: Route

    def run(self) -> Thinking[Tip | None]:
        return walk_tip(self.park, self.route)


@distinct
class BestRoute(NamedTuple):
    park: Park

    def run(self) -> Thinking[Best | None]:
        return search_route(self.park, budget=PATIENT)


@distinct
class Goal(NamedTuple):
    """The best score of the last walk. The player is waiting, so on a large sheet it settles for the best found."""

    park: Park

    def run(self) -> Thinking[Best | None]:
        grid = self.park.sheet.grid
        return search_route(self.park, budget=None if grid.width * grid.height <= _MOST_CELLS_TO_SOLVE else QUICK)


@distinct
class TakeOver(NamedTuple):
    """For the review: the best that can still be made of a park."""

    park: Park
    to_come: tuple[int, ...]
    variants: frozenset[str]

    def run(self) -> Thinking[Find]:
        from dinoland.advice.taking_over import take_over

        return take_over(self.park, self.to_come, rules_of(self.variants))
