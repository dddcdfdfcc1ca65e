"""A player says that somebody whose links have come is really them.

That id joins the player's set, and each of its results is copied among the phone's games, still under that id. So
parting the id undoes it all, and a link that comes later is no try until the player says so again.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from dinoland.match.merging import covers
from dinoland.match.record import Record, Seat
from dinoland.match.standings import Result, finished_seats
from dinoland.records.codes.record_code import legal
from dinoland.records.stored.deals import own_tries
from dinoland.records.stored.people import Person
from dinoland.records.stored.saved import Saved, glance_at
from dinoland.records.stored.store import FRIENDS, Store
from dinoland.rules.refusal import Refusal


def _copy(store: Store, record: Record, seat: int, owner: int, day: date) -> str:
    for key, saved in store.shelf(record.setup).games.items():
        if seat in saved.mine and saved.owner(seat) == owner and not saved.removed and covers(saved.record, record):
            return key
    return store.keep(Saved(record, (seat,), day, by=(owner,), claimed=True))


class Received(NamedTuple):
    """One seat of a result that came in a link."""

    saved: Saved
    place: int

    @property
    def seat(self) -> Seat:
        return self.saved.record.seats[self.place]

    @property
    def result(self) -> Result | None:
        """This replays it. None if it is damaged."""
        with suppress(Refusal):
            return finished_seats(legal(self.saved.record)).get(self.place)
        return None


def _received_seats(text: str) -> Iterator[Received]:
    if saved := glance_at(text):
        seats = enumerate(saved.record.seats)
        yield from (Received(saved, index) for index, seat in seats if not seat.rival and index not in saved.erased)


def find_unclaimed(store: Store, found: dict[int, list[Received]]) -> Iterator[None]:
    """Fill `found` with the results that the player could claim, by the person whose they are now."""
    people, player = store.people, store.player

    def is_had(received: Received) -> bool:
        tries, result = own_tries(store.shelf(received.saved.record.setup).games, people, player), received.result
        return not result or any(one.result and one.result.key == result.key for one in tries)

    for text in store.every_entry(FRIENDS).values():
        for received in _received_seats(text):
            person = people.person(received.seat.id)
            if person.role == "friend" or (person.id == player.id and not is_had(received)):
                found.setdefault(person.id, []).append(received)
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
            for one in _received_seats(text):
                if people.person(one.seat.id).id == player.id and one.result:
                    people.note_name(one.seat, newest=False)
                    _copy(store, one.saved.record, one.place, one.seat.id, one.saved.day)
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
