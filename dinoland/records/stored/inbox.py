"""What becomes of a record that arrives in a link."""

from datetime import date

from dinoland.match.merging import answers, merge, same_game
from dinoland.match.record import OPEN_SEAT, Record, Seat, Setup
from dinoland.match.replay import replay
from dinoland.match.standings import MOST_PLAYERS, Result, results
from dinoland.records.stored.saved import Saved
from dinoland.records.stored.store import FRIENDS, GAMES, Store
from dinoland.rules.refusal import Refusal


def is_match(record: Record) -> bool:
    """Whether the seats play against each other's parks, so that their scores belong in no deal's table."""
    return len(record.seats) > 1 and bool(record.setup.variants)


def deal_results(store: Store, setup: Setup, shelf: str) -> list[Result]:
    """The people's finished results on one shelf of a deal."""
    records = [saved.record for saved in store.shelf(setup, shelf).games.values()]
    return [entry for record in records if not is_match(record) for entry in results(record) if not entry.seat.rival]


def deal_table(store: Store, setup: Setup) -> list[Result]:
    """Everyone's results on a deal: this device's first, then friends' in the order in which they came."""
    played = deal_results(store, setup, GAMES)
    own = {result.record.id for result in played}
    return played + [result for result in deal_results(store, setup, FRIENDS) if result.record.id not in own]


def receive_result(store: Store, record: Record, today: date) -> bool:
    """Add a finished game to its deal's table, and say whether it is new there."""
    if not replay(record).over:
        raise Refusal("unfinished")
    if store.find(record, GAMES) or record.seats[0].id == store.profile.id:
        restore(store, record, today)
        return False
    known = store.find(record, FRIENDS)
    friends = store.shelf(record.setup, FRIENDS).games.values()
    players = {seat.id for other in (record, *(saved.record for saved in friends)) for seat in other.seats}
    if not known and len(players) > MOST_PLAYERS:
        raise Refusal("table-full", most=MOST_PLAYERS)
    store.keep(known._replace(record=merge(known.record, record)) if known else Saved(record, (), today))
    return not known


def restore(store: Store, record: Record, today: date) -> str:
    """Take a game from a link as one's own, and give its key."""
    known = store.find(record, GAMES)
    if known is None:
        people = tuple(index for index, seat in enumerate(record.seats) if not seat.rival)
        return store.keep(Saved(record, people, today))
    # A practice game may have been taken back and played otherwise since its link was made.
    finished = replay(known.record).over or known.record.seats[0].practice
    return store.keep(known if finished else known._replace(record=merge(known.record, record), trail=()))


def receive_match(store: Store, record: Record, today: date) -> Saved:
    """The match that a link belongs to, brought up to date. A stranger to it takes the open seat, or none."""
    stored = list(store.shelf(record.setup).games.values())
    for saved in stored:
        if same_game(saved.record, record):
            return saved._replace(record=_own_names(merge(saved.record, record), saved))
    for saved in stored:
        if answers(saved.record, record):  # an invitation that this device has answered, or had an answer to
            return saved._replace(record=merge(record, saved.record))
    for saved in stored:
        if answers(record, saved.record):  # a new answer to this device's invitation
            return Saved(merge(saved.record, record), saved.mine, today)
    profile, ids = store.profile, [seat.id for seat in record.seats]
    if profile.id in ids:
        return Saved(record, (ids.index(profile.id),), today)
    if OPEN_SEAT in ids:
        seat = ids.index(OPEN_SEAT)
        guest = Seat(profile.id, profile.name, moves=record.seats[seat].moves, practice=bool(stored))
        return Saved(record.with_seat(seat, guest), (seat,), today)
    return Saved(record, (), today)


def _own_names(record: Record, saved: Saved) -> Record:
    """An old link must not undo a player's change of name."""
    for index in saved.mine:
        record = record.with_seat(index, record.seats[index]._replace(name=saved.record.seats[index].name))
    return record
