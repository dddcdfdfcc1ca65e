"""What becomes of a record that arrives in a link. It is somebody else's until the player says otherwise."""

from collections.abc import Iterator
from datetime import date

from dinoland.match.merging import answers, merge, same_game
from dinoland.match.record import OPEN_SEAT, Record, Seat, Setup
from dinoland.match.standings import MOST_PLAYERS, Result, results
from dinoland.records.stored.contacts import as_known
from dinoland.records.stored.players import Roster
from dinoland.records.stored.saved import Saved
from dinoland.records.stored.store import FRIENDS, MOST_ON_A_SHELF, Store, deal_key, read_shelf
from dinoland.records.stored.tries import as_they_stand, latest_copies
from dinoland.rules.refusal import Refusal


def is_match(record: Record) -> bool:
    """Whether the seats play against each other's parks, so that their scores belong in no deal's table."""
    return len(record.seats) > 1 and bool(record.setup.variants)


def local_results(saved: Saved, roster: Roster) -> list[Result]:
    """With this phone's players as they are known today."""
    record, owners = saved.record, roster.owners(saved)
    for index, player in owners.items():
        seat = record.seats[index]
        record = record.with_seat(index, seat._replace(id=player.id, name=player.name or seat.name))
    faces = {index: player.face for index, player in owners.items()}
    return [one._replace(record=record, face=faces.get(one.owner, 0)) for one in results(saved.record)]


def deal_table(store: Store, setup: Setup) -> list[Result]:
    """Every person's finished result on a deal. Friends' are in an order that does not depend on how they came."""
    games = as_they_stand(store.shelf(setup).games, store.roster).values()
    played = [one for saved in games if not is_match(saved.record) for one in local_results(saved, store.roster)]
    received = (one for saved in store.shelf(setup, FRIENDS).games.values() for one in results(saved.record))
    known = {one.key for one in played}
    friends = {one.key: one for one in received if one.key not in known}
    ordered = sorted(friends.values(), key=lambda one: (one.record.id, one.plot.own_score))
    people = (one if one.face else as_known(store, one) for one in played + ordered if not one.seat.rival)
    return [one for one in people if one]


def _identity(record: Record) -> object:
    return record.id, tuple((seat.id, seat.moves) for seat in record.seats)


class Inbox:
    """Takes in finished games for one deal. However many come, the shelf is read once."""

    def __init__(self, store: Store, setup: Setup) -> None:
        self._store, self._stem = store, f"{FRIENDS}:{deal_key(setup)}"
        self._own = [saved.record for saved in store.shelf(setup).games.values()]
        self._known: dict[object, tuple[str, Saved]] = {}
        self._players: set[int] = set()
        self._tries = {result.key for own in self._own for result in results(own)}
        self._size = 0

    def read(self) -> Iterator[None]:
        """Run this to its end first. Each step replays one game."""
        for key, text in self._store.storage.slots(self._stem):
            self._size += 1
            if saved := read_shelf({key: text}).games.get(key):
                self._note(key, saved)
            yield

    def _note(self, key: str, saved: Saved) -> None:
        self._known[_identity(saved.record)] = key, saved
        self._players |= {result.seat.id for result in results(saved.record)}
        self._tries |= {result.key for result in results(saved.record)}

    def take(self, record: Record, today: date, *, passed_on: bool = False) -> str | None:
        """Gives the key of a result that is new. A known one never takes a new label.

        It takes a new name, unless it has been `passed_on` in somebody else's table, which may be old.
        """
        if not results(record):
            raise Refusal("unfinished")
        if any(_identity(own) == _identity(record) for own in self._own):
            return None
        if passed_on and results(record)[0].key in self._tries and _identity(record) not in self._known:
            return None
        key, before = self._known.get(_identity(record), (f"{self._stem}:{self._size}", None))
        if before:
            seats = zip(before.record.seats, record.seats, strict=True)
            named = (old if passed_on and old.name else old._replace(name=new.name or old.name) for old, new in seats)
            saved = before._replace(record=record._replace(seats=tuple(named)))
        elif len(self._players | {seat.id for seat in record.seats}) > MOST_PLAYERS or self._size >= MOST_ON_A_SHELF:
            raise Refusal("table-full", most=MOST_PLAYERS)
        else:
            saved, self._size = Saved(record, (), today), self._size + 1
        self._note(key := self._store.keep(saved, key, before), saved)
        return None if before else key


class Inboxes:
    """Takes in games of any deals."""

    def __init__(self, store: Store, today: date) -> None:
        self._store, self._today = store, today
        self._open: dict[Setup, Inbox] = {}
        self.taken: list[Record] = []
        self.new = 0

    def take(self, record: Record, *, passed_on: bool = False) -> Iterator[None]:
        if record.setup not in self._open:
            self._open[record.setup] = Inbox(self._store, record.setup)
            yield from self._open[record.setup].read()
        self.new += bool(self._open[record.setup].take(record, self._today, passed_on=passed_on))
        self.taken.append(record)


def receive_result(store: Store, record: Record, today: date) -> str | None:
    inbox = Inbox(store, record.setup)
    list(inbox.read())
    return inbox.take(record, today)


def _brought_up_to_date(known: Saved, news: Record) -> Record | None:
    """None if the link has moves for a seat of this phone's that were not made here."""
    merged = merge(known.record, news)
    for index, (old, new) in enumerate(zip(known.record.seats, news.seats, strict=True)):
        if index in known.mine and len(new.moves) > len(old.moves):
            return None
        if old.id != OPEN_SEAT and len(new.moves) <= len(old.moves):
            renamed = index not in known.mine and len(new.moves) == len(old.moves)
            merged = merged.with_seat(index, old._replace(name=new.name or old.name) if renamed else old)
    return merged


def receive_match(store: Store, record: Record, today: date) -> tuple[str | None, Saved]:
    """The match that a link belongs to, and its key. With no key, it is not known whose seat is the player's."""
    ids, player = [seat.id for seat in record.seats], store.player
    if any(seat.id == OPEN_SEAT and seat.moves for seat in record.seats):
        raise Refusal("illegal-game")
    games = latest_copies(store.shelf(record.setup).games, store.roster)
    own = {key: one for key, one in games.items() if not one.removed and player in store.roster.owners(one).values()}
    for relation in same_game, _is_answered, _is_answer:
        for key, saved in own.items():
            if relation(saved.record, record):
                news = record if relation is not _is_answered else _seated(record, saved.record)
                if not (merged := _brought_up_to_date(saved, news)):
                    return None, Saved(merge(saved.record, news), (), today)
                now = saved._replace(record=merged)
                return store.keep(now) if relation is _is_answer else store.keep(now, key, saved), now
    if OPEN_SEAT not in ids:
        return None, Saved(record, (), today)
    seat = ids.index(OPEN_SEAT)
    guest = Saved(record.with_seat(seat, Seat(player.id, player.name)), (seat,), today, by=(player.key,))
    return store.keep(guest), guest


def _is_answered(known: Record, invitation: Record) -> bool:
    return answers(known, invitation)


def _is_answer(invitation: Record, news: Record) -> bool:
    return answers(news, invitation)


def _seated(invitation: Record, answered: Record) -> Record:
    seat = [seat.id for seat in invitation.seats].index(OPEN_SEAT)
    return invitation.with_seat(seat, answered.seats[seat])


def claim(store: Store, record: Record, seat: int, today: date) -> str:
    """The player says that a link's seat is theirs. It is stored beside their other games, so it can be undone."""
    player, name = store.player, record.seats[seat].name
    if named := bool(name and not player.name):
        store.roster.keep(player._replace(name=name))
    return store.keep(Saved(record, (seat,), today, by=(player.key,), claimed=True, named=named))


def disclaim(store: Store, key: str, saved: Saved) -> None:
    if saved.named and store.player.name == saved.record.seats[saved.mine[0]].name:
        store.roster.keep(store.player._replace(name=""))
    store.blank(key, saved)
