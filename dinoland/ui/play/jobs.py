"""A game's thinking. The rival is imported only in the worker, so the daily starts without it."""

from typing import NamedTuple

from dinoland.advice.forecast import Forecast, foresee, survey
from dinoland.advice.hints import Tip, place_tip, step_tip
from dinoland.advice.route.best import PATIENT, Best, search_route
from dinoland.advice.thinking import Thinking
from dinoland.match.record import Record
from dinoland.match.replay import replay
from dinoland.match.variants import rules_of
from dinoland.rules.park import Park, Placement
from dinoland.rules.route import Route
from dinoland.ui.values import distinct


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
class GoodStep(NamedTuple):
    park: Park
    route: Route

    def run(self) -> Thinking[Tip | None]:
        return step_tip(self.park, self.route)


@distinct
class BestRoute(NamedTuple):
    park: Park

    def run(self) -> Thinking[Best | None]:
        return search_route(self.park, budget=PATIENT)


@distinct
class Foresee(NamedTuple):
    """A quick job."""

    park: Park
    variants: frozenset[str]

    def run(self) -> Thinking[Forecast]:
        return foresee(self.park, rules_of(self.variants))


@distinct
class Survey(NamedTuple):
    """Thinking ahead, while the player is."""

    park: Park
    variants: frozenset[str]
    held: Placement  # Only its face and the way that it is turned matter.

    def run(self) -> Thinking[dict[Placement, Forecast]]:
        return survey(self.park, rules_of(self.variants), self.held)
