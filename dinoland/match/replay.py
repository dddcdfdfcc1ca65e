"""The one validating replay: from a record to parks, scores and whose turn it is.

Seats advance on their own, each waiting only for the park that it needs.
"""

from functools import lru_cache
from typing import NamedTuple

from dinoland.match.plot import Plot, Turn
from dinoland.match.record import Move, Record
from dinoland.match.referee import Referee, Rules
from dinoland.match.variants import rules_of
from dinoland.rules.park import open_park
from dinoland.rules.refusal import Illegal


class Match(NamedTuple):
    record: Record
    plots: tuple[Plot, ...]  # by owner
    turns: tuple[Turn | None, ...]  # by actor; None while waiting, and when finished

    @property
    def over(self) -> bool:
        return not any(self.turns)

    @property
    def rules(self) -> Rules:
        return rules_of(self.record.setup.variants)

    def face(self, owner: int) -> int:
        """The face that `owner`'s park gets next."""
        park = self.plots[owner].park
        return self.record.setup.deal.faces[len(park.placements) if park else 0]

    def stranded_face(self, owner: int) -> int | None:
        """The face that lost a park by having no place that left the gates joined."""
        park, loss = self.plots[owner].park, self.plots[owner].loss
        if park and loss == "cut-off":
            *earlier, last = park.placements
            return None if self.rules.has_safe_place(park._replace(placements=tuple(earlier)), last.face) else last.face
        return self.face(owner) if loss == "no-room" else None

    def play(self, actor: int, move: Move) -> "Match":
        return replay(self.record.with_moves(actor, (*self.record.seats[actor].moves, move)))


def _with_extras(plot: Plot, rules: Rules) -> Plot:
    extras = tuple((variant.name, variant.points(plot)) for variant in rules.variants if variant.points and plot.route)
    return plot._replace(extras=extras) if extras else plot


@lru_cache(maxsize=16)
def replay(record: Record) -> Match:
    """Raises `Illegal` unless every move is legal and in turn."""
    rules, owners = rules_of(record.setup.variants), range(len(record.seats))
    referee = Referee(record, rules)
    start = next((variant.first_turns for variant in rules.variants if variant.first_turns), None)
    plots = [start(referee, n) if start else Plot(open_park(record.setup.sheet, referee.deal.gates)) for n in owners]
    for owner in owners:
        park = plots[owner].park
        if park and len(park.placements) == rules.inherited and not referee.turns[owner]:
            plots[owner] = referee.play(owner, park)
    for settle in filter(None, (variant.settle for variant in rules.variants)):
        plots = [settle(plot, plots) for plot in plots]
    for last_turns in filter(None, (variant.last_turns for variant in rules.variants)):
        plots = [last_turns(referee, owner, plots) for owner in owners]
    if any(referee.unplayed):
        raise Illegal("out-of-turn")
    return Match(record, tuple(_with_extras(plot, rules) for plot in plots), tuple(referee.turns))
