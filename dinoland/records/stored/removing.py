"""Taking things out of the store, which is only ever done at the player's word."""

from collections.abc import Iterator
from datetime import date
from itertools import pairwise

from dinoland.match.merging import same_game
from dinoland.records.stored.deals import own_tries
from dinoland.records.stored.drawings import remove_drawings
from dinoland.records.stored.people import Person
from dinoland.records.stored.saved import Saved
from dinoland.records.stored.solved import solved_by
from dinoland.records.stored.store import FRIENDS, GAMES, Store, read_shelf


def remove_game(store: Store, key: str) -> None:
    """Somebody's first try is only put out of sight, so that removing it gives no other."""
    removed, people = store.load(key), store.people
    games, players = store.shelf(removed.record.setup).games, people.players_in(removed)
    firsts = (one for player in players.values() for one in own_tries(games, people, player)[:1])
    is_first = any(not one.seat.practice and same_game(one.record, removed.record) for one in firsts)
    for copy_key, saved in games.items():
        if same_game(saved.record, removed.record) and people.players_in(saved) == players:
            if is_first:
                store.keep(saved._replace(removed=True), copy_key, saved)
            else:
                store.blank(copy_key, saved)


def _without(store: Store, saved: Saved, person: Person) -> Saved | None:
    """The game with their seats erased, or None if nobody else needs it."""
    record, erased = saved.record, set(saved.erased)
    for index, seat in enumerate(record.seats):
        if not seat.rival and store.people.person(saved.owner(index)).id == person.id:
            record, erased = record.with_seat(index, seat._replace(name="")), erased | {index}
    needed = saved.mine or [index for index, seat in enumerate(record.seats) if not seat.rival]
    return None if erased.issuperset(needed) else saved._replace(record=record, erased=tuple(sorted(erased)))


def _take_off_shelf(store: Store, key: str) -> None:
    """The later entries move up, since a shelf ends at its first empty slot and its order is that of arrival."""
    slots = dict(store.storage.slots(key.rpartition(":")[0]))
    if not store.storage.read_failed:
        keys = list(slots)[list(slots).index(key) :]
        for earlier, later in pairwise(keys):
            store.storage.put(earlier, slots[later])
        store.storage.remove(keys[-1])


def remove_person(store: Store, person: Person) -> tuple[Iterator[None], int]:
    """The steps that remove everything of theirs, and how many there are. Their ids go last, in case it stops."""
    entries = store.every_entry(GAMES) | store.every_entry(FRIENDS)

    def steps() -> Iterator[None]:
        for key in reversed(entries):
            for saved in read_shelf({key: store.storage.get(key) or ""}).games.values():
                if left := _without(store, saved, person):
                    store.keep(left, key, saved)
                elif saved.mine:
                    store.blank(key, saved)
                else:
                    _take_off_shelf(store, key)
            yield
        remove_drawings(store, person)
        for key in solved_by(store, person):
            store.storage.remove(key)
        people = store.people
        for own_id in [one.id for one in people.all_profiles() if people.person(one.id).id == person.id]:
            people.forget(own_id)

    return steps(), len(entries)


def drop_old_results(store: Store, before: date) -> tuple[int, Iterator[None]]:
    """How many friends' results came before a day, and the steps that remove them. Only whole deals go."""
    deals: dict[str, list[str]] = {}
    for key, text in store.storage.texts(f"{FRIENDS}:").items():
        # Replaying years of results just to learn their days would take minutes.
        deals.setdefault(key.rpartition(":")[0], []).append(
            text.partition('"day":"')[2][:10] if text[-1:] == "}" else ""
        )
    old = {stem: len(days) for stem, days in deals.items() if all("" < day < before.isoformat() for day in days)}
    keys = (f"{stem}:{number}" for stem, size in old.items() for number in reversed(range(size)))
    return sum(old.values()), map(store.storage.remove, keys)
