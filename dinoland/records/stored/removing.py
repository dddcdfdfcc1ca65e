"""Taking things out of the store, which is only ever done at the player's word."""

from collections.abc import Callable, Iterator
from datetime import date

from dinoland.match.merging import same_game
from dinoland.records.stored.drawings import remove_drawings
from dinoland.records.stored.players import Player
from dinoland.records.stored.saved import Saved
from dinoland.records.stored.store import FRIENDS, Store, read_shelf
from dinoland.records.stored.tries import tries_of


def remove_game(store: Store, key: str) -> None:
    """Somebody's first try is only put out of sight, so that removing it gives no other."""
    removed, roster = store.load(key), store.roster
    games = store.shelf(removed.record.setup).games
    firsts = [one for player in roster.all for one in tries_of(games, roster, player)[:1] if not one.seat.practice]
    for other_key, saved in games.items():
        if same_game(saved.record, removed.record) and roster.owners(saved) == roster.owners(removed):
            if any(same_game(first.saved.record, saved.record) for first in firsts):
                keys = tuple(
                    roster.owners(saved)[seat].key if seat in roster.owners(saved) else 0 for seat in saved.mine
                )
                store.keep(saved._replace(removed=True, by=keys), other_key, saved)
            else:
                store.blank(other_key, saved)


def remove_player(store: Store, player: Player, texts: dict[str, str]) -> Iterator[None]:
    """With the games among `texts` that are theirs alone, one at each step. The player goes last, in case it stops."""
    for key, text in texts.items():
        saved = read_shelf({key: text}).games.get(key)
        if saved and {owner.key for owner in store.roster.owners(saved).values()} == {player.key}:
            store.blank(key, saved)
        yield
    remove_drawings(store, player)
    store.roster.keep(player._replace(removed=True, name=""))


def _sift(store: Store, stem: str, goes: Callable[[Saved], bool]) -> Iterator[None]:
    """The last entry fills each hole, since a shelf ends at its first empty slot."""
    for key, text in reversed(list(store.storage.slots(stem))):
        if (saved := read_shelf({key: text}).games.get(key)) and goes(saved):
            *_, (last, last_text) = store.storage.slots(stem)
            if not store.storage.read_failed and store.storage.get(key) == text:
                store.storage.remove(last)
                if last != key:
                    store.storage.put(key, last_text)
        yield


def remove_friend(store: Store, stems: list[str], friend: int) -> Iterator[None]:
    """A game that they played with others on one phone goes too."""
    for stem in stems:
        yield from _sift(store, stem, lambda saved: any(seat.id == friend for seat in saved.record.seats))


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
