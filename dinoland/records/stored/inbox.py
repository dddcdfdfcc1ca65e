"""What becomes of a record that arrives in a link. It is somebody else's until a player claims it."""

from collections.abc import Iterator
from datetime import date

from dinoland.match.merging import answers, merge, same_game
from dinoland.match.record import OPEN_SEAT, Record, Seat, Setup
from dinoland.match.standings import MOST_PLAYERS, finished_seats, results
from dinoland.records.stored.arrivals import take_name
from dinoland.records.stored.deals import with_practice_marked
from dinoland.records.stored.saved import Saved
from dinoland.records.stored.store import FRIENDS, MOST_ON_A_SHELF, Store, read_shelf, shelf_stem
from dinoland.rules.refusal import Refusal


class _Table:
    """What one deal's shelves hold."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}  # for each result's key, the name that it came with
        self.friends: set[int] = set()
        self.size = 0  # of the friends' shelf

    def note(self, saved: Saved) -> None:
        for result in finished_seats(saved.record).values():
            if result.owner not in saved.erased:
                self.names.setdefault(result.key, result.seat.name)
        self.friends |= set() if saved.mine else {seat.id for seat in saved.record.seats}


class Inbox:
    """Takes in finished games. However many come, each deal's shelves are read once."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._tables: dict[Setup, _Table] = {}

    def _table(self, setup: Setup) -> _Table:
        if setup not in self._tables:
            table = self._tables[setup] = _Table()
            received = self._store.entries(setup, FRIENDS)
            table.size = len(received)
            for saved in read_shelf(self._store.entries(setup) | received).games.values():
                table.note(saved)
        return self._tables[setup]

    def read_ahead(self, setup: Setup) -> Iterator[None]:
        """Spreads over many steps what the first `take` for a deal would do at once."""
        return iter(()) if setup in self._tables else self._store.read_ahead(setup)

    def take(self, saved: Saved, *, passed_on: bool = False) -> bool:
        """Says whether it was new. A known result never takes a new label.

        Its people take its names, unless it has been `passed_on` in a table or a backup, which may be old.
        """
        record = saved.record
        if not (found := [result for result in results(record) if result.owner not in saved.erased]):
            raise Refusal("unfinished")
        table = self._table(record.setup)
        new = any(result.key not in table.names for result in found)
        crowded = len(table.friends | {seat.id for seat in record.seats}) > MOST_PLAYERS
        if new and (crowded or table.size >= MOST_ON_A_SHELF):
            raise Refusal("table-full", most=MOST_PLAYERS)
        for result in found:
            if table.names.get(result.key) != result.seat.name:
                take_name(self._store, record, result.seat, saved.day, may_rename=not passed_on)
        if new:
            self._store.keep(saved, f"{shelf_stem(FRIENDS, record.setup)}:{table.size}")
            table.size += 1
            table.note(saved)
        return new


def _brought_up_to_date(store: Store, known: Saved, news: Record, today: date) -> Record | None:
    """None if the link has moves for a seat of this phone's that were not made here."""
    merged = merge(known.record, news)
    if any(len(news.seats[index].moves) > len(known.record.seats[index].moves) for index in known.mine):
        return None
    for index, (old, new) in enumerate(zip(known.record.seats, news.seats, strict=True)):
        if old.id != OPEN_SEAT and len(new.moves) <= len(old.moves):
            merged = merged.with_seat(index, old)
        if index not in known.mine and len(new.moves) >= len(old.moves) and new != old:
            take_name(store, news, new, today, may_rename=True)
    return merged


def catch_up_match(store: Store, record: Record, today: date) -> tuple[str | None, Saved] | None:
    """Move on the match that a link belongs to, if it is played here. It has no key if it was played on elsewhere."""
    player = store.player
    if any(seat.id == OPEN_SEAT and seat.moves for seat in record.seats):
        raise Refusal("illegal-game")
    games = store.shelf(record.setup).games
    shown = with_practice_marked(games, store.people)
    own = {key: games[key] for key in shown if player in store.people.players_in(games[key]).values()}
    for relation in same_game, _is_answered, _is_answer:
        for key, saved in own.items():
            if relation(saved.record, record):
                news = record if relation is not _is_answered else _seated(record, saved.record)
                if not (merged := _brought_up_to_date(store, saved, news, today)):
                    return None, Saved(merge(saved.record, news), (), today)
                now = saved._replace(record=merged)
                return store.keep(now) if relation is _is_answer else store.keep(now, key, saved), now
    return None


def receive_match(store: Store, record: Record, today: date) -> tuple[str | None, Saved]:
    """The match that a link belongs to, and its key. With no key, it is not known whose seat is the player's."""
    ids, player = [seat.id for seat in record.seats], store.player
    if known := catch_up_match(store, record, today):
        return known
    if OPEN_SEAT not in ids:
        return None, Saved(record, (), today)
    for host in record.seats:
        take_name(store, record, host, today, may_rename=True)
    seat = ids.index(OPEN_SEAT)
    answer = Saved(record.with_seat(seat, Seat(player.public_id, player.name)), (seat,), today, by=(player.id,))
    return store.keep(answer), answer


def _is_answered(known: Record, invitation: Record) -> bool:
    return answers(known, invitation)


def _is_answer(invitation: Record, news: Record) -> bool:
    return answers(news, invitation)


def _seated(invitation: Record, answered: Record) -> Record:
    seat = [seat.id for seat in invitation.seats].index(OPEN_SEAT)
    return invitation.with_seat(seat, answered.seats[seat])
