"""Everybody who is known on this phone, from their profiles and their games."""

from collections import Counter
from collections.abc import Iterator

from dinoland.match.record import OPEN_SEAT
from dinoland.records.stored.saved import glance_at, owners_named
from dinoland.records.stored.store import FRIENDS, GAMES, Store


class Census:
    """It goes by id, so that merging and parting do not outdate it."""

    def __init__(self, store: Store) -> None:
        people = store.people
        self.names = {one.id: one.name for one in people.all_profiles()}
        self.results = Counter[int]()

        def has_others(text: str) -> bool:
            return not all(map(people.player, owners_named(text)))

        with_guests = {key: text for key, text in store.every_entry(GAMES).items() if has_others(text)}
        self.unread = with_guests | store.every_entry(FRIENDS)

    def steps(self) -> Iterator[None]:
        for text in self.unread.values():
            if saved := glance_at(text):
                for index, seat in enumerate(saved.record.seats):
                    if not (seat.rival or seat.id == OPEN_SEAT or index in saved.erased or saved.claimed):
                        owner = saved.owner(index)
                        self.names[owner] = self.names.get(owner) or seat.name
                        self.results[owner] += 1
            yield
