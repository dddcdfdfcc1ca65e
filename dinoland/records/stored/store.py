"""Where games are kept.

Each game has a key of its own, `dinoland:SHELF:DEAL:N`, with N counting from 0. So a deal's games are found without
reading any others, and an entry that can't be read is simply stepped over.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import Any, NamedTuple

from dinoland.match.merging import covers, same_game
from dinoland.match.record import Setup, tidy_name
from dinoland.match.standings import Result, finished_seats
from dinoland.records.stored.forms import BLANK, dump, load, readable
from dinoland.records.stored.old_forms import upgrade_players, upgraded_entry
from dinoland.records.stored.people import People, Person
from dinoland.records.stored.safe_storage import PREFIX, Fate, SafeStorage, unless_there
from dinoland.records.stored.saved import Saved, owners_named, read_saved, saved_fields
from dinoland.records.stored.settings import Settings, read_settings, settings_fields
from dinoland.records.stored.storage import MemoryStorage, Storage
from dinoland.rules.built_in import DEFAULT_SHEET
from dinoland.rules.deal import sheet_id
from dinoland.rules.grid import gate_name
from dinoland.rules.refusal import Refusal

GAMES, FRIENDS, PUPILS = "game", "friend", "class"  # the shelves: played or claimed here, received, and on paper
MOST_ON_A_SHELF = 1000  # friends' results for one deal


class Shelf(NamedTuple):
    """One deal's games by key, and why any others could not be read."""

    games: dict[str, Saved]
    unread: dict[str, Refusal]


def deal_key(setup: Setup) -> str:
    if setup.seed is None:
        rolled = [*map(gate_name, setup.deal.gates), "".join(map(str, setup.deal.faces))]
        source = "Die-" + "-".join(rolled)  # A tidied seed has no capital, so none can clash with this.
    else:
        source = setup.seed
    if setup.sheet == DEFAULT_SHEET and not setup.variants:
        return source
    return "-".join(["On", sheet_id(setup.sheet), *sorted(setup.variants)]) + ":" + source


def shelf_stem(shelf: str, setup: Setup) -> str:
    return f"{shelf}:{deal_key(setup)}"


def game_name(key: str) -> str:
    """What an address calls the game with this key."""
    return key.removeprefix(f"{GAMES}:")


def game_key(name: str) -> str:
    return f"{GAMES}:{name}"


def in_order(texts: dict[str, str]) -> dict[str, str]:
    """Each deal's entries as they were stored, where `:10` would otherwise sort before `:2`."""
    return {key: texts[key] for key in sorted(texts, key=lambda key: (key.rpartition(":")[0], len(key), key))}


@lru_cache(maxsize=MOST_ON_A_SHELF + 100)
def read_entry(text: str) -> Saved | None:
    try:
        return read_saved(load(text))
    except Refusal as refusal:
        raise Refusal("save-newer" if refusal.code == "newer-release" else "save-damaged") from None


def read_shelf(texts: dict[str, str]) -> Shelf:
    found = Shelf({}, {})
    for key, text in texts.items():
        try:
            if saved := read_entry(text):
                found.games[key] = saved
        except Refusal as refusal:
            found.unread[key] = refusal
    return found


def same_entry(one: Saved, other: Saved) -> bool:
    """Whether they are copies of one game, from the same seats and in the same hands."""
    return same_game(one.record, other.record) and (one.mine, one.by) == (other.mine, other.by)


def _spare_other_games(before: Saved | None, found: str, text: str) -> Fate:
    """Only the copy that was last read is overwritten, or one that has not come as far."""
    theirs, ours = (read_shelf({"": one}).games.get("") for one in (found, text))
    if theirs and theirs == before:
        return Fate.WRITE
    if not ours:
        return Fate.DROP
    if not (theirs and same_entry(theirs, ours) and theirs.claimed == ours.claimed):
        return Fate.NEXT_SLOT
    return (
        Fate.DROP
        if covers(theirs.record, ours.record)
        else Fate.WRITE
        if covers(ours.record, theirs.record)
        else Fate.NEXT_SLOT
    )


@lru_cache(maxsize=1)
def _settings_in(text: str | None) -> Settings | None:
    return readable(read_settings, text)


def _spare_unreadable_settings(found: str, _: str) -> Fate:
    return Fate.WRITE if readable(read_settings, found) else Fate.DROP


class Store:
    def __init__(self, storage: Storage, new_id: Callable[[], int]) -> None:
        self.storage: SafeStorage = SafeStorage(storage, lambda key, text: upgraded_entry(self.storage, key, text))
        self._settings = Settings()
        self.people = People(self.storage, new_id)
        self.refresh()
        self.people.chosen = self.settings.player

    def refresh(self) -> None:
        """Take up the people that other tabs have stored."""
        unread = upgrade_players(self.storage)
        self.people.refresh()
        self.people.has_unread |= unread
        if self.people.has_unread and not self.people.anyone_stored:
            owners = Counter(one for text in self.every_entry(GAMES).values() for one in owners_named(text)[:1])
            for owner, _ in owners.most_common(1):
                self.people.stand_in_for(owner)

    def scratch_copy(self, wanted: int) -> "Store":
        """For finding out what adding up to `wanted` characters would do. It is as full as this one is."""
        player, texts = self.player, {PREFIX + key: text for key, text in self.storage.texts("").items()}
        copy = Store(MemoryStorage(texts, self.storage.room(wanted)), lambda: player.id)
        copy.people.chosen = player.id
        return copy

    @property
    def player(self) -> Person:
        return self.people.current

    def is_players(self, result: Result) -> bool:
        """Whether the tab's player made or claimed it on this phone."""
        return result.player == self.player.id

    def switch_to(self, player_id: int) -> None:
        self.people.chosen = player_id
        self.change_settings(player=player_id)

    def remember_player(self) -> None:
        """Call this before storing anything of theirs."""
        if not self.people.anyone_stored:
            self.people.remember_newcomer()
            self.switch_to(self.player.id)

    def rename_player(self, typed: str) -> None:
        self.remember_player()
        self.people.change(self.player.id, name=tidy_name(typed))

    @property
    def settings(self) -> Settings:
        self._settings = _settings_in(self.storage.get("settings")) or self._settings
        return self._settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self._settings = settings
            on_conflict = unless_there if self.storage.read_failed else _spare_unreadable_settings
            self.storage.put("settings", dump(settings_fields(settings)), on_conflict)

    def change_settings(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)

    @property
    def has_unread_profile(self) -> bool:
        text = self.storage.get("settings")
        return self.people.has_unread or (text is not None and not readable(read_settings, text))

    def entries(self, setup: Setup, shelf: str = GAMES) -> dict[str, str]:
        return dict(self.storage.slots(shelf_stem(shelf, setup)))

    def shelf(self, setup: Setup, shelf: str = GAMES) -> Shelf:
        return read_shelf(self.entries(setup, shelf))

    def shelves_with(self, keys: Iterable[str]) -> Iterator[Shelf]:
        """Each deal's whole shelf that holds any of these."""
        stems = sorted({key.rpartition(":")[0] for key in keys})
        return (read_shelf(dict(self.storage.slots(stem))) for stem in stems)

    def read_ahead(self, setup: Setup) -> Iterator[None]:
        """Replays a deal's games and results, one at each step, so that reading them next is quick."""
        for key, text in (self.entries(setup) | self.entries(setup, FRIENDS)).items():
            for saved in read_shelf({key: text}).games.values():
                finished_seats(saved.record)
            yield

    def unread(self, setup: Setup) -> list[Refusal]:
        """Why any of a deal's games and results can't be read."""
        return [refusal for shelf in (FRIENDS, GAMES) for refusal in self.shelf(setup, shelf).unread.values()]

    def every_entry(self, shelf: str) -> dict[str, str]:
        """Of all deals, unread. This takes time in proportion to the history."""
        return in_order(self.storage.texts(f"{shelf}:"))

    def games_of(self, player: Person) -> dict[str, str]:
        """The entries that are theirs, and those that are no player's, unread."""

        def may_see(text: str) -> bool:
            players = [one.id for one in map(self.people.player, owners_named(text)) if one]
            return player.id in players or not players

        return {key: text for key, text in self.every_entry(GAMES).items() if may_see(text)}

    def count_games(self, player: Person) -> int:
        """This takes time in proportion to the history."""
        owners = map(owners_named, self.storage.texts(f"{GAMES}:").values())
        return sum(any(self.people.person(one).id == player.id for one in ids) for ids in owners)

    def load(self, key: str) -> Saved:
        text = self.storage.get(key)
        if text is None or not (saved := read_entry(text)) or saved.removed:
            raise Refusal("no-such-game")
        return saved

    def keep(self, saved: Saved, key: str | None = None, before: Saved | None = None) -> str:
        """Write a game over `before`, as that was read from `key`, or else after the deal's others. Gives its key."""
        shelf, setup = GAMES if saved.mine else FRIENDS, saved.record.setup
        if key and saved == before:
            return key
        if self.player.id in saved.by:
            self.remember_player()
        key = key or self.storage.next_slot(shelf_stem(shelf, setup))
        return self.storage.put(key, dump(saved_fields(saved)), partial(_spare_other_games, before))

    def blank(self, key: str, before: Saved) -> None:
        self.storage.put_first(key, dump(BLANK), partial(_spare_other_games, before))

    @property
    def language(self) -> str | None:
        """A bare language tag, since the page reads it before Python starts."""
        return self.storage.get("language")

    def choose_language(self, language: str) -> None:
        self.storage.put("language", language)

    @property
    def draft(self) -> str | None:
        """The code of the sheet in the editor."""
        return self.storage.get("draft")

    def keep_draft(self, code: str) -> None:
        self.storage.put("draft", code)
