"""Where games are kept.

Each game has a key of its own, `dinoland:SHELF:DEAL:N`, with N counting from 0. So a deal's games are
found without reading any others, two tabs never rewrite each other's games, and an entry that can't
be read is simply stepped over. Nothing is ever deleted.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from dinoland.match.merging import same_game
from dinoland.match.record import Record, Setup
from dinoland.records.stored.saved import (
    Profile,
    Saved,
    dump,
    load,
    profile_fields,
    read_profile,
    read_saved,
    saved_fields,
)
from dinoland.records.stored.storage import Storage, StorageError
from dinoland.rules.built_in import DEFAULT_SHEET
from dinoland.rules.deal import sheet_id
from dinoland.rules.grid import gate_name
from dinoland.rules.refusal import Refusal

PREFIX = "dinoland:"
GAMES, FRIENDS = "game", "friend"  # the shelves: played on this device, and received
_PROFILE, _LANGUAGE, _DRAFT = "profile", "language", "draft"


class Shelf(NamedTuple):
    """One deal's games by key, oldest first, and why any others could not be read."""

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


@lru_cache(maxsize=256)
def read_entry(text: str) -> Saved:
    try:
        return read_saved(load(text))
    except Refusal as refusal:
        raise Refusal("save-newer" if refusal.code == "newer-release" else "save-damaged") from None


class Store:
    """What can't be written is held in memory, so that the game plays on, and `trouble` says why."""

    def __init__(self, storage: Storage, new_id: Callable[[], int]) -> None:
        self._storage = storage
        self._unwritten: dict[str, str] = {}
        self._stand_in = Profile(new_id())
        self.trouble: str | None = None  # "blocked" or "full"

    def _get(self, key: str) -> str | None:
        if key in self._unwritten:
            return self._unwritten[key]
        try:
            return self._storage.get(PREFIX + key)
        except StorageError:
            self.trouble = "blocked"
            return None

    def _put(self, key: str, text: str) -> None:
        self._unwritten[key] = text
        try:
            for waiting in list(self._unwritten):  # In order, so that a shelf is never left with a gap.
                self._storage.put(PREFIX + waiting, self._unwritten[waiting])
                del self._unwritten[waiting]
        except StorageError as error:
            self.trouble = "full" if error.full else "blocked"
        else:
            self.trouble = None

    def texts(self, shelf: str) -> dict[str, str]:
        """Every entry on a shelf, unread, by key. This takes time in proportion to the history."""
        try:
            stored = self._storage.items(f"{PREFIX}{shelf}:")
        except StorageError:
            stored = {}
        unwritten = {key: text for key, text in self._unwritten.items() if key.startswith(f"{shelf}:")}
        return {key.removeprefix(PREFIX): text for key, text in stored.items()} | unwritten

    def _slots(self, shelf: str, setup: Setup) -> Iterator[tuple[str, str]]:
        for number in count():
            key = f"{shelf}:{deal_key(setup)}:{number}"
            if (text := self._get(key)) is None:
                return
            yield key, text

    def shelf(self, setup: Setup, shelf: str = GAMES) -> Shelf:
        found = Shelf({}, {})
        for key, text in self._slots(shelf, setup):
            try:
                found.games[key] = read_entry(text)
            except Refusal as refusal:
                found.unread[key] = refusal
        return found

    def load(self, key: str) -> Saved:
        if (text := self._get(key)) is None:
            raise Refusal("no-such-game")
        return read_entry(text)

    def find(self, record: Record, shelf: str = GAMES) -> Saved | None:
        games = self.shelf(record.setup, shelf).games.values()
        return next((saved for saved in games if same_game(saved.record, record)), None)

    def keep(self, saved: Saved) -> str:
        """Write a game over its own earlier state, or else after the deal's others. Gives its key."""
        name, setup = GAMES if saved.mine else FRIENDS, saved.record.setup
        games, unread = self.shelf(setup, name)
        own = (key for key, other in games.items() if same_game(other.record, saved.record))
        key = next(own, f"{name}:{deal_key(setup)}:{len(games) + len(unread)}")
        if games.get(key) != saved:
            self._put(key, dump(saved_fields(saved)))
        return key

    def cached(self, name: str) -> str | None:
        return self._get(f"cache:{name}")

    def cache(self, name: str, text: str) -> None:
        """Keep something that can be worked out again, if there is room."""
        with suppress(StorageError):
            self._storage.put(f"{PREFIX}cache:{name}", text)

    def _stored_profile(self) -> Profile | Refusal | None:
        text = self._get(_PROFILE)
        try:
            return None if text is None else read_profile(load(text))
        except Refusal as refusal:
            return refusal

    @property
    def profile(self) -> Profile:
        stored = self._stored_profile()
        return stored if isinstance(stored, Profile) else self._stand_in

    @profile.setter
    def profile(self, profile: Profile) -> None:
        self._stand_in = profile
        stored = self._stored_profile()
        if stored != profile and not isinstance(stored, Refusal):
            self._put(_PROFILE, dump(profile_fields(profile)))

    def keep_identity(self) -> None:
        """Store the player's id, which must outlive this tab once it is in a seat."""
        self.profile = self.profile

    @property
    def language(self) -> str | None:
        """A bare language tag, since the page reads it before Python starts."""
        return self._get(_LANGUAGE)

    def choose_language(self, language: str) -> None:
        self._put(_LANGUAGE, language)

    @property
    def draft(self) -> str | None:
        """The code of the sheet in the editor."""
        return self._get(_DRAFT)

    def keep_draft(self, code: str) -> None:
        self._put(_DRAFT, code)
