"""A player says that somebody whose links have come is really them.

That id joins the player's set, and each of its results is copied among the phone's games, still under that id. So
parting the id undoes it all, and a link that comes later is no try until the player says so again.
"""

from collections.abc import Iterator
from datetime import date

from dinoland.match.merging import covers
from dinoland.match.record import Record
from dinoland.match.standings import Result, finished_seats
from dinoland.records.stored.deals import own_tries
from dinoland.records.stored.people import Person
from dinoland.records.stored.saved import Saved
from dinoland.records.stored.store import FRIENDS, Store, read_shelf


def _copy(store: Store, record: Record, seat: int, owner: int, day: date) -> str:
    for key, saved in store.shelf(record.setup).games.items():
        if seat in saved.mine and saved.owner(seat) == owner and not saved.removed and covers(saved.record, record):
            return key
    return store.keep(Saved(record, (seat,), day, by=(owner,), claimed=True))


def _received_seats(text: str) -> Iterator[tuple[Saved, Result]]:
    for saved in read_shelf({"": text}).games.values():
        for index, result in finished_seats(saved.record).items():
            if not result.seat.rival and index not in saved.erased:
                yield saved, result


def find_unclaimed(store: Store, found: dict[int, list[Result]]) -> Iterator[None]:
    """Fill `found` with the results that the player could claim, by the person whose they are now."""
    people, player, seen = store.people, store.player, set[str]()
    for text in store.every_entry(FRIENDS).values():
        for saved, result in _received_seats(text):
            person = people.person(result.seat.id)
            if person.id == player.id:
                tries = own_tries(store.shelf(saved.record.setup).games, people, player)
                seen.update(one.result.key for one in tries if one.result)
            if result.key not in seen and (person.id == player.id or person.role == "friend"):
                seen.add(result.key)
                found.setdefault(person.id, []).append(result)
        yield


def claim_seat(store: Store, record: Record, seat: int, today: date) -> tuple[str, Iterator[None]]:
    """The game's key, and the steps that claim the same person's other results."""
    claimed = record.seats[seat]
    store.people.note_name(claimed, newest=False)
    steps = claim_person(store, claimed.id, store.player)
    return _copy(store, record, seat, claimed.id, today), steps


def claim_person(store: Store, person_id: int, player: Person) -> Iterator[None]:
    """The merge is made at once. Each of the steps that this gives looks at one result."""
    people, other, own_games = store.people, store.people.person(person_id), store.count_games(player)
    received = store.every_entry(FRIENDS)
    store.remember_player()
    people.merge(other.id, player.id)

    def steps() -> Iterator[None]:
        for text in received.values():
            for saved, result in _received_seats(text):
                if people.person(result.seat.id).id == player.id:
                    people.note_name(result.seat, newest=False)
                    _copy(store, saved.record, result.owner, result.seat.id, saved.day)
            yield
        go_by_better_known(store, player, other, own_games)

    return steps()


def go_by_better_known(store: Store, player: Person, other: Person, own_games: int) -> None:
    """After a merge. Friends know the player by whichever id has more games, so their tables keep one row."""
    if other.id != player.id and store.count_games(player) >= 2 * own_games:
        store.people.change(player.id, known_as=other.public_id)


def disclaim(store: Store, key: str, saved: Saved) -> None:
    """Undo the claim that brought this game. If its id was the player's already, only this copy goes."""
    profile = store.people.profile(saved.by[0])
    if profile.same and profile.role != "player":
        store.people.unmerge(profile.id)
    else:
        store.blank(key, saved)
