"""Where games are kept.

Each game has a key of its own, `dinoland:SHELF:DEAL:N`, with N counting from 0. So a deal's games are found without
reading any others, and an entry that can't be read is simply stepped over.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from dinoland.match.merging import covers, same_game
from dinoland.match.record import Setup
from dinoland.records.stored.forms import dump, load
from dinoland.records.stored.players import Player, Roster
from dinoland.records.stored.safe_storage import Fate, SafeStorage
from dinoland.records.stored.saved import BLANK, Saved, read_saved, saved_fields
from dinoland.records.stored.settings import Settings, read_settings, settings_fields
from dinoland.records.stored.storage import Storage
from dinoland.rules.built_in import DEFAULT_SHEET
from dinoland.rules.deal import sheet_id
from dinoland.rules.grid import gate_name
from dinoland.rules.refusal import Refusal

GAMES, FRIENDS = "game", "friend"  # the shelves: played on this phone, and received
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


def _judge_game(before: Saved | None, found: str, text: str) -> Fate:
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


def _read_settings(text: str | None) -> Settings | None:
    try:
        return None if text is None else read_settings(load(text))
    except Refusal:
        return None


class Store:
    def __init__(self, storage: Storage, new_id: Callable[[], int]) -> None:
        self.storage = SafeStorage(storage)
        self._settings = _read_settings(self.storage.get("profile")) or Settings()
        self.roster = Roster(self.storage, new_id)
        self.roster.chosen = self.settings.player

    @property
    def player(self) -> Player:
        return self.roster.current

    def switch_to(self, player: Player) -> None:
        self.roster.chosen = player.key
        self.settings = self.settings._replace(player=player.key)

    @property
    def settings(self) -> Settings:
        self._settings = _read_settings(self.storage.get("settings")) or self._settings
        return self._settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self._settings = settings
            text = dump(settings_fields(settings))
            self.storage.put("settings", text, lambda found, _: Fate.WRITE if _read_settings(found) else Fate.DROP)

    @property
    def has_unread_profile(self) -> bool:
        text = self.storage.get("settings")
        return bool(self.roster.unread) or (text is not None and not _read_settings(text))

    def entries(self, setup: Setup, shelf: str = GAMES) -> dict[str, str]:
        return dict(self.storage.slots(f"{shelf}:{deal_key(setup)}"))

    def shelf(self, setup: Setup, shelf: str = GAMES) -> Shelf:
        return read_shelf(self.entries(setup, shelf))

    def games_of(self, player: Player) -> dict[str, str]:
        """The entries that may be theirs, unread. This takes time in proportion to the history."""
        return {key: text for key, text in self.storage.texts(f"{GAMES}:").items() if self.roster.may_own(player, text)}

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
        if saved.by:
            self.roster.keep(self.player)
        key = key or f"{shelf}:{deal_key(setup)}:{len(self.entries(setup, shelf))}"
        return self.storage.put(key, dump(saved_fields(saved)), partial(_judge_game, before))

    def blank(self, key: str, before: Saved) -> None:
        self.storage.put(key, dump(BLANK), partial(_judge_game, before))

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
