"""A game in hand, kept in step with the store."""

from collections.abc import Sequence
from datetime import timedelta

from dinoland.match.plot import Turn
from dinoland.match.record import Move, Record, Seat, Setup, tidy_name
from dinoland.match.replay import Match, replay
from dinoland.records.codes.links import address
from dinoland.records.stored.saved import Saved
from dinoland.records.stored.store import GAMES
from dinoland.rules.route import Route
from dinoland.rules.seed import seed_date
from dinoland.ui.context import Context

# A daily that is opened before midnight and begun just after still counts for its own day.
_GRACE = timedelta(hours=1)


def game_address(key: str) -> str:
    return address("game", key.removeprefix(f"{GAMES}:"))


def own_seat(context: Context, setup: Setup, moves: tuple[Move, ...] = ()) -> Seat:
    """The player's seat for a new game. Only the first try at a deal counts."""
    profile, day = context.store.profile, seed_date(setup.seed or "")
    tried = any(context.store.shelf(setup))
    return Seat(profile.id, profile.name, moves=moves, practice=tried, late=bool(day and context.today > day))


def start(context: Context, setup: Setup, seats: Sequence[Seat], mine: tuple[int, ...] = (0,)) -> None:
    """Store a new game and go to it."""
    context.store.keep_identity()
    saved = Saved(Record(context.new_id(), setup, tuple(seats)), mine, context.today)
    context.go(game_address(context.store.keep(saved)))


class Game:
    """Call `catch_up` before any change, or it may overwrite what another tab has stored."""

    def __init__(self, context: Context, saved: Saved, key: str | None) -> None:
        """`key` is None for what is not stored: a first try with no move yet, or someone else's match."""
        self.context = context
        self.saved = saved
        self.key = key
        self.match: Match = replay(saved.record)
        self.undone: list[Move] = []
        self.received: Record | None = None  # the result whose link opened this game

    @classmethod
    def first_try(cls, context: Context, setup: Setup) -> "Game":
        for key, saved in context.store.shelf(setup).games.items():
            return cls(context, saved, key)
        record = Record(context.new_id(), setup, (own_seat(context, setup),))
        return cls(context, Saved(record, (0,), context.today), None)

    @property
    def record(self) -> Record:
        return self.saved.record

    @property
    def setup(self) -> Setup:
        return self.record.setup

    @property
    def may_undo(self) -> bool:
        return len(self.record.seats) == 1 and self.record.seats[0].practice

    def local_turn(self, first: int | None = None) -> Turn | None:
        """A turn for someone at this device: `first` if they have one, or else the next in the circle."""
        count, start_at = len(self.record.seats), first or 0
        circle = sorted(self.saved.mine, key=lambda seat: (seat - start_at) % count)
        return next((turn for seat in circle if (turn := self.match.turns[seat])), None)

    def catch_up(self) -> bool:
        """Take up what another tab has stored, and say whether the moves have changed."""
        games = self.context.store.shelf(self.setup).games
        key = self.key or (next(iter(games), None) if self.saved.mine else None)
        if key not in games:
            return False
        before, self.key, self.saved = self.record, key, games[key]
        self.match = replay(self.record)
        if changed := [seat.moves for seat in before.seats] != [seat.moves for seat in self.record.seats]:
            self.undone.clear()  # They followed other moves.
        return changed

    def keep(self, saved: Saved) -> None:
        self.match = replay(saved.record)
        self.saved = saved
        self.key = self.context.store.keep(saved)

    def _change(self, index: int, seat: Seat, trail: Route) -> None:
        if self.key is None:
            day = seed_date(self.setup.seed or "")
            seat = seat._replace(late=seat.late or bool(day and (self.context.device.now() - _GRACE).date() > day))
            self.context.store.profile = self.context.store.profile._replace(welcomed=True)
        self.keep(self.saved._replace(record=self.record.with_seat(index, seat), trail=trail))

    def play(self, actor: int, move: Move) -> None:
        seat = self.record.seats[actor]
        self._change(actor, seat._replace(moves=(*seat.moves, move)), ())
        self.undone.clear()

    def undo(self) -> bool:
        seat = self.record.seats[0]
        if possible := self.may_undo and bool(seat.moves):
            self.undone.append(seat.moves[-1])
            self._change(0, seat._replace(moves=seat.moves[:-1]), ())
        return possible

    def redo(self) -> bool:
        seat = self.record.seats[0]
        if possible := bool(self.undone):
            self._change(0, seat._replace(moves=(*seat.moves, self.undone.pop())), ())
        return possible

    def keep_trail(self, trail: Route) -> None:
        self.keep(self.saved._replace(trail=trail))

    def mark_hinted(self, actor: int) -> None:
        self._change(actor, self.record.seats[actor]._replace(hinted=True), self.saved.trail)

    def take_rival_moves(self, index: int, moves: tuple[Move, ...]) -> None:
        if len(moves) > len(self.record.seats[index].moves):
            self.keep(self.saved._replace(record=self.record.with_moves(index, moves)))

    def rename(self, typed: str) -> None:
        """Name the player's own seat, here and in games to come."""
        self.catch_up()
        own, name, store = self.saved.mine[0], tidy_name(typed), self.context.store
        if name != self.record.seats[own].name:
            store.profile = store.profile._replace(name=name)
            self._change(own, self.record.seats[own]._replace(name=name), self.saved.trail)
