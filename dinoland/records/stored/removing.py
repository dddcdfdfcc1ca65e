"""Taking things out of the store, which is only ever done at the player's word."""

from collections.abc import Iterator
from datetime import date

from dinoland.match.merging import same_game
from dinoland.match.standings import Result, finished_seats
from dinoland.records.stored.deals import own_tries
from dinoland.records.stored.drawings import remove_drawings
from dinoland.records.stored.forms import BLANK, dump
from dinoland.records.stored.people import Person
from dinoland.records.stored.saved import Saved
from dinoland.records.stored.solved import solved_by
from dinoland.records.stored.store import FRIENDS, GAMES, Store, read_shelf


def remove_game(store: Store, key: str) -> None:
    """A finished seat stays, as a game of its own. A first try is only put out of sight, so that it gives no other."""
    removed, people = store.load(key), store.people
    games, players = store.shelf(removed.record.setup).games, people.players_in(removed)
    firsts = (one for player in players.values() for one in own_tries(games, people, player)[:1])
    is_first = any(not one.seat.practice and same_game(one.record, removed.record) for one in firsts)
    finished = finished_here(removed)
    for seat, result in finished.items():
        store.keep(removed._replace(record=result.alone, mine=(0,), by=(removed.owner(seat),), path=(), erased=()))
    for copy_key, saved in games.items():
        if same_game(saved.record, removed.record) and people.players_in(saved) == players:
            if is_first or finished:
                store.keep(
                    saved._replace(removed=True, erased=tuple(sorted({*saved.erased, *finished}))), copy_key, saved
                )
            else:
                store.blank(copy_key, saved)


def finished_here(saved: Saved) -> dict[int, Result]:
    """By seat."""
    finished = finished_seats(saved.record)
    return {seat: finished[seat] for seat in saved.mine if seat in finished and seat not in saved.erased}


def _without(store: Store, saved: Saved, person: Person) -> Saved | None:
    """The game with their seats erased, or None if nobody else needs it."""
    record, humans = saved.record, [index for index, seat in enumerate(saved.record.seats) if not seat.rival]
    if not (theirs := [index for index in humans if store.people.person(saved.owner(index)).id == person.id]):
        return saved
    for index in theirs:
        record = record.with_seat(index, record.seats[index]._replace(name=""))
    erased = {*saved.erased, *theirs}
    return (
        None if erased.issuperset(saved.mine or humans) else saved._replace(record=record, erased=tuple(sorted(erased)))
    )


def _take_off_shelf(store: Store, key: str, saved: Saved) -> None:
    """A shelf ends at its first empty slot, so only blanks at its end can go altogether."""
    store.blank(key, saved)
    slots = list(store.storage.slots(key.rpartition(":")[0]))
    while not store.storage.read_failed and slots and slots[-1][1] == dump(BLANK):
        store.storage.remove(slots.pop()[0])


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
                    _take_off_shelf(store, key, saved)
            yield
        remove_drawings(store, person)
        for key in solved_by(store, person):
            store.storage.remove(key)
        people = store.people
        ids = {person.id, *(one.id for one in people.all_profiles() if people.person(one.id).id == person.id)}
        store.storage.drop_caches_of(ids)
        for own_id in ids:
            people.forget(own_id)

    return steps(), len(entries)


def drop_old_results(store: Store, before: date) -> tuple[int, Iterator[None]]:
    """How many friends' results came before a day, and the steps that remove them. Only whole deals go."""
    deals: dict[str, list[str]] = {}
    for key, text in store.storage.texts(f"{FRIENDS}:").items():
        deals.setdefault(key.rpartition(":")[0], []).append(text)

    def is_old(text: str) -> bool:
        # Replaying years of results just to learn their days would take minutes.
        return text == dump(BLANK) or (text.endswith("}") and "" < text.partition('"day":"')[2][:10] < str(before))

    old = {stem: texts for stem, texts in deals.items() if all(map(is_old, texts))}
    keys = (f"{stem}:{number}" for stem, texts in old.items() for number in reversed(range(len(texts))))
    return sum(len(texts) - texts.count(dump(BLANK)) for texts in old.values()), map(store.storage.remove, keys)
