"""The one validating replay: from a record to parks, scores and whose turn it is.

Each seat passes its park to the next. Seats advance on their own, each waiting only for the park it needs.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from dinoland.match.record import Move, Record, Walk
from dinoland.rules.deal import SPY, TAKEOVER
from dinoland.rules.grid import Gates
from dinoland.rules.park import Park, Placement, build, cuts_gates_off, gates_joined, legal_placements, open_park
from dinoland.rules.refusal import Illegal
from dinoland.rules.route import Route, check_route, score, turned_round
from dinoland.rules.sheet import ROUNDS

_Kind = TypeVar("_Kind", Gates, Placement, Walk)


class Turn(NamedTuple):
    actor: int  # who holds the pencil
    owner: int  # whose park is written on
    task: str  # "gates", "build", "walk" or "spy"


class Plot(NamedTuple):
    """One seat's park, and how it fared."""

    park: Park | None = None  # None until its gates are drawn
    route: Route | None = None
    spy_route: Route | None = None
    loss: str | None = None  # "no-room", "cut-off", or "five" when another park took all six

    @property
    def played(self) -> bool:
        return bool(self.route or self.loss)

    @property
    def own_score(self) -> int:
        return score(self.park, self.route) if self.park and self.route else 0

    @property
    def spy_score(self) -> int:
        return score(turned_round(self.park), self.spy_route) if self.park and self.spy_route else 0

    @property
    def score(self) -> int | None:
        """The final score, or None for an outright loss."""
        return None if self.loss else self.own_score - self.spy_score


class Match(NamedTuple):
    record: Record
    plots: tuple[Plot, ...]  # by owner
    turns: tuple[Turn | None, ...]  # by actor; None while waiting, and when finished

    @property
    def over(self) -> bool:
        return not any(self.turns)

    def face(self, owner: int) -> int:
        """The face that `owner`'s park gets next."""
        park = self.plots[owner].park
        return self.record.setup.deal.faces[len(park.placements) if park else 0]

    def play(self, actor: int, move: Move) -> "Match":
        return replay(self.record.with_moves(actor, (*self.record.seats[actor].moves, move)))


def must_keep_route(record: Record, park: Park) -> bool:
    """Whether the next placement is illegal, not just fatal, if it cuts the gates off."""
    return TAKEOVER in record.setup.variants and len(park.placements) in (0, ROUNDS - 1)


def fits(park: Park, face: int, keep_route: bool) -> bool:
    return any(not (keep_route and cuts_gates_off(park, placement)) for placement in legal_placements(park, face))


def can_set_up(record: Record, gates: Gates) -> bool:
    """Whether Takeover's first enclosure has a place between these gates."""
    return fits(open_park(record.setup.sheet, gates), record.setup.deal.faces[0], keep_route=True)


class _Replay:
    """Deals out each seat's moves, stage by stage."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.deal = record.setup.deal
        self.unplayed = [list(seat.moves) for seat in record.seats]
        self.turns: list[Turn | None] = [None] * len(record.seats)

    def take(self, turn: Turn, kind: type[_Kind]) -> _Kind | None:
        """The actor's next move, or None with the turn left open."""
        if not self.unplayed[turn.actor]:
            self.turns[turn.actor] = turn
            return None
        move = self.unplayed[turn.actor].pop(0)
        if not isinstance(move, kind):
            raise Illegal("out-of-turn")
        return move

    def build_next(self, actor: int, owner: int, park: Park) -> Park | None:
        placement = self.take(Turn(actor, owner, "build"), Placement)
        if placement is None:
            return None
        if placement.face != self.deal.faces[len(park.placements)]:
            raise Illegal("faces", round=len(park.placements) + 1)
        built = build(park, placement)
        if must_keep_route(self.record, park) and not gates_joined(built):
            raise Illegal("must-keep-route")
        return built

    def set_up(self, actor: int, owner: int) -> Plot:
        gates = self.take(Turn(actor, owner, "gates"), Gates)
        if gates is None:
            return Plot()
        if not can_set_up(self.record, gates):
            raise Illegal("gates-leave-no-room")
        park = Park(self.record.setup.sheet, gates)
        return Plot(self.build_next(actor, owner, park) or park)

    def play(self, owner: int, park: Park) -> Plot:
        while len(park.placements) < ROUNDS:
            keep_route = must_keep_route(self.record, park)
            waiting = self.unplayed[owner]
            # A stored placement is checked as it is built, which spares a search for room.
            stored = bool(waiting) and isinstance(waiting[0], Placement) and waiting[0].face == self.next_face(park)
            if not stored and not fits(park, self.next_face(park), keep_route):
                if keep_route:
                    break
                return Plot(park, loss="no-room")
            built = self.build_next(owner, owner, park)
            if built is None:
                return Plot(park)
            park = built
            if not gates_joined(park):
                return Plot(park, loss="cut-off")
        return Plot(park, self.walk(Turn(owner, owner, "walk"), park))

    def next_face(self, park: Park) -> int:
        return self.deal.faces[len(park.placements)]

    def walk(self, turn: Turn, park: Park) -> Route | None:
        walk = self.take(turn, Walk)
        if walk is None:
            return None
        check_route(park, walk.route)
        return walk.route

    def run(self) -> Match:
        setup, count = self.record.setup, len(self.record.seats)
        seats = range(count)
        if TAKEOVER in setup.variants:
            plots = [self.set_up((owner - 1) % count, owner) for owner in seats]
            ready = [bool(plot.park and plot.park.placements) for plot in plots]
        else:
            plots = [Plot(open_park(setup.sheet, self.deal.gates))] * count
            ready = [True] * count
        for owner in seats:
            if ready[owner] and not self.turns[owner] and (park := plots[owner].park):
                plots[owner] = self.play(owner, park)
        if any(map(_has_six, plots)):
            plots = [plot._replace(loss="five") if plot.route and not _has_six(plot) else plot for plot in plots]
        if SPY in setup.variants:
            for owner in seats:
                spy, plot = (owner + 1) % count, plots[owner]
                if plot.park and plots[spy].played and _counts(plot, plots):
                    plots[owner] = plot._replace(spy_route=self.walk(Turn(spy, owner, "spy"), turned_round(plot.park)))
        if any(self.unplayed):
            raise Illegal("out-of-turn")
        return Match(self.record, tuple(plots), tuple(self.turns))


def _has_six(plot: Plot) -> bool:
    return bool(plot.park and plot.route and len(plot.park.placements) == ROUNDS)


def _counts(plot: Plot, plots: Sequence[Plot]) -> bool:
    """Whether a park's score is known to count. With five enclosures, that waits for every other park."""
    return bool(plot.route) and not plot.loss and (_has_six(plot) or all(other.played for other in plots))


@lru_cache(maxsize=16)
def replay(record: Record) -> Match:
    """Raises `Illegal` unless every move is legal and in turn."""
    return _Replay(record).run()
