"""A game in hand, kept in step with the store."""

from collections.abc import Sequence
from datetime import timedelta

from dinoland.match.merging import covers
from dinoland.match.plot import Turn
from dinoland.match.record import Move, Record, Seat, Setup, tidy_name
from dinoland.match.replay import Match, replay
from dinoland.pictures.scenery import Scenery
from dinoland.records.codes.links import address
from dinoland.records.stored.players import Player
from dinoland.records.stored.saved import Saved
from dinoland.records.stored.store import GAMES, Shelf, Store, same_entry
from dinoland.records.stored.tries import as_they_stand, tries_of
from dinoland.rules.route import Route
from dinoland.rules.seed import seed_date
from dinoland.ui.context import Context
from dinoland.ui.game.undoing import Progress
from dinoland.words.names import with_names

# A daily that is opened before midnight and begun just after still counts for its own day.
_GRACE = timedelta(hours=1)


def game_address(key: str) -> str:
    return address("game", key.removeprefix(f"{GAMES}:"))


def _has_tried(store: Store, shelf: Shelf, player: Player, but: str | None = None) -> bool:
    """A save that can't be read may be their first try."""
    return bool(shelf.unread) or any(one.key != but for one in tries_of(shelf.games, store.roster, player))


def seat_for(context: Context, setup: Setup, player: Player | None = None) -> Seat:
    """A seat in a new game, for the tab's player unless another is given. Only a first try counts."""
    player, day = player or context.store.player, seed_date(setup.seed or "")
    tried = _has_tried(context.store, context.store.shelf(setup), player)
    return Seat(player.id, player.name, practice=tried, late=bool(day and context.today > day))


def start(context: Context, setup: Setup, seats: Sequence[Seat], by: tuple[int, ...] = ()) -> None:
    """Store a new game and go to it. `by` is who has each of its first seats, if that is not just the tab's player."""
    by = by or (context.store.player.key,)
    saved = Saved(Record(context.new_id(), setup, tuple(seats)), tuple(range(len(by))), context.today, by=by)
    context.go(game_address(context.store.keep(saved)))


def _own_try(store: Store, shelf: Shelf) -> str | None:
    """The key of the try that counts, or else of any that is left."""
    return next((one.key for one in tries_of(shelf.games, store.roster, store.player) if not one.saved.removed), None)


def meet_rival(context: Context, setup: Setup) -> None:
    """Go to the player's game of this deal, or start one against their rival."""
    store = context.store
    for key, saved in store.shelf(setup).games.items():
        if not saved.removed and store.player in store.roster.owners(saved).values():
            context.go(game_address(key))
            return
    start(context, setup, [seat_for(context, setup), Seat(context.new_id(), rival=store.settings.level)])


class Game:
    """Call `catch_up` before any change, so that the change is made to the game as it is."""

    def __init__(self, context: Context, saved: Saved, key: str | None) -> None:
        """`key` is None for what is not stored: a first try with no move yet, or someone else's match."""
        self.context = context
        self.saved = saved
        self.key = key
        self.match: Match = replay(saved.record)
        self.undone: list[Progress] = []  # as it was before each undo
        self.received: Record | None = None  # the result whose link opened this game
        self._later_tries: set[int] = set()  # seats whose player has turned out to have an earlier try
        if key:
            self._judge_tries(context.store.shelf(self.setup))

    @classmethod
    def first_try(cls, context: Context, setup: Setup) -> "Game":
        shelf = context.store.shelf(setup)
        if key := _own_try(context.store, shelf):
            return cls(context, shelf.games[key], key)
        record = Record(context.new_id(), setup, (seat_for(context, setup),))
        return cls(context, Saved(record, (0,), context.today, by=(context.store.player.key,)), None)

    @property
    def record(self) -> Record:
        return self.saved.record

    @property
    def sent(self) -> Record:
        """The record with its labels as they stand now, for a link."""
        record = self.record
        for index in self._later_tries:
            record = record.with_seat(index, record.seats[index]._replace(practice=True))
        return record

    @property
    def shown(self) -> Record:
        return with_names(self.context.say, self.sent)

    @property
    def setup(self) -> Setup:
        return self.record.setup

    @property
    def may_undo(self) -> bool:
        return len(self.record.seats) == 1 and self.record.seats[0].practice

    @property
    def own_seat(self) -> int | None:
        """The tab's player's."""
        store = self.context.store
        return next(
            (seat for seat, one in store.roster.owners(self.saved).items() if one.key == store.player.key), None
        )

    def scenery(self, seat: int) -> Scenery:
        return self.context.wardrobe.scenery(self.setup, self.context.store.roster.owners(self.saved).get(seat))

    def local_turn(self, first: int | None = None) -> Turn | None:
        """A turn for someone at this phone: `first` if they have one, or else the next in the circle."""
        count, start_at = len(self.record.seats), first or 0
        circle = sorted(self.saved.mine, key=lambda seat: (seat - start_at) % count)
        return next((turn for seat in circle if (turn := self.match.turns[seat])), None)

    def _judge_tries(self, shelf: Shelf) -> None:
        standing = as_they_stand(shelf.games, self.context.store.roster).get(self.key or "", self.saved)
        self._later_tries = {index for index in standing.mine if standing.record.seats[index].practice}

    def _stored_copy(self, shelf: Shelf) -> str | None:
        """A write that had to wait may have gone to another key, and another tab may have made the first move."""
        if not self.key:
            return _own_try(self.context.store, shelf) if self.saved.mine else None
        copies = [key for key, saved in shelf.games.items() if same_entry(saved, self.saved) and not saved.removed]
        further = [key for key in copies if covers(shelf.games[key].record, self.record)]
        if self.key in further or (self.may_undo and self.key in copies):
            return self.key
        return further[-1] if further else None

    def catch_up(self) -> bool:
        """Take up what another tab has stored, and say whether the moves have changed."""
        if not self.key:
            self.context.store.roster.refresh()
        shelf = self.context.store.shelf(self.setup)
        if not (key := self._stored_copy(shelf)):
            return False
        before, self.key, self.saved = self.record, key, shelf.games[key]
        self.match = replay(self.record)
        self._judge_tries(shelf)
        if changed := [seat.moves for seat in before.seats] != [seat.moves for seat in self.record.seats]:
            self.undone.clear()  # They followed other moves.
        return changed

    def _keep(self, saved: Saved) -> None:
        self.match = replay(saved.record)
        self.key = self.context.store.keep(saved, self.key, self.saved if self.key else None)
        self.saved = saved

    def _begin(self, index: int) -> Saved:
        """A seat's first move or hint. Its labels are settled now, since the game may have been set up long before."""
        context, store, saved, day = self.context, self.context.store, self.saved, seed_date(self.setup.seed or "")
        seat, now = saved.record.seats[index], context.device.now()
        if not self.key:  # Another tab may have stored the first player meanwhile.
            saved, seat = saved._replace(by=(store.player.key,)), seat._replace(id=store.player.id)
        player = store.roster.owners(saved).get(index)
        tried = bool(player and _has_tried(store, store.shelf(self.setup), player, but=self.key))
        seat = seat._replace(
            practice=seat.practice or tried, late=seat.late or bool(day and (now - _GRACE).date() > day)
        )
        store.settings = store.settings._replace(welcomed=True)
        saved = saved._replace(record=saved.record.with_seat(index, seat))
        return saved._replace(day=now.date(), began=int(now.timestamp())) if saved.by and not saved.began else saved

    def _change(self, index: int, moves: tuple[Move, ...], trail: Route = (), *, hinted: bool = False) -> None:
        seat = self.record.seats[index]
        saved = self.saved if seat.moves or seat.hinted else self._begin(index)
        seat = saved.record.seats[index]._replace(moves=moves, hinted=seat.hinted or hinted)
        # Whoever plays on has made a claimed game their own.
        self._keep(saved._replace(record=saved.record.with_seat(index, seat), trail=trail, claimed=False, named=False))

    def play(self, actor: int, move: Move) -> None:
        self._change(actor, (*self.record.seats[actor].moves, move))
        self.undone.clear()

    def undo(self) -> bool:
        progress = Progress(self.record.seats[0].moves, self.saved.trail)
        if not (self.may_undo and progress.moves):
            return False
        self.undone.append(progress)
        self._change(0, *progress.step_back())
        return True

    def redo(self) -> bool:
        if possible := bool(self.undone):
            self._change(0, *self.undone.pop())
        return possible

    def trace(self, trail: Route) -> None:
        self._keep(self.saved._replace(trail=trail))
        self.undone.clear()

    def mark_hinted(self, actor: int) -> None:
        self._change(actor, self.record.seats[actor].moves, self.saved.trail, hinted=True)

    def take_rival_moves(self, index: int, moves: tuple[Move, ...]) -> None:
        if len(moves) > len(self.record.seats[index].moves):
            self._keep(self.saved._replace(record=self.record.with_moves(index, moves)))

    def rename(self, typed: str) -> None:
        """Name the player's own seat, here and in games to come."""
        self.catch_up()
        own, name, store = self.own_seat, tidy_name(typed), self.context.store
        if own is not None and name != self.record.seats[own].name:
            store.roster.keep(store.player._replace(name=name))
            self._keep(
                self.saved._replace(record=self.record.with_seat(own, self.record.seats[own]._replace(name=name)))
            )
