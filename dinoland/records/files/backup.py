"""All that the store holds, but for its caches, as a file."""

import json
import re
from contextlib import suppress
from typing import Any, NamedTuple

from dinoland.records.files.text_file import decode_text, json_number
from dinoland.records.stored.drawings import DRAWINGS
from dinoland.records.stored.forms import BLANK, VERSION, dump, nests_too_deeply, readable, versioned
from dinoland.records.stored.old_forms import upgraded_export
from dinoland.records.stored.people import MOST_ON_A_PHONE
from dinoland.records.stored.profile import CONTACTS, PLAYERS, Profile, read_profile
from dinoland.records.stored.settings import Settings, read_settings, settings_fields
from dinoland.records.stored.sheets import sheets_aside
from dinoland.records.stored.solved import SOLVED
from dinoland.records.stored.store import FRIENDS, GAMES, PUPILS, Store
from dinoland.rules.refusal import Refusal

FORMAT = "dinoland-history"
LARGEST_FILE = 32_000_000  # bytes: a full 5 MB store, re-indented and saved as UTF-16, still fits
MOST_GAMES = 100_000
MOST_PEOPLE = 20_000  # about as many as a full store has room for, with one result each
_MOST_SHEETS = 1000
_MOST_MARKS = 25 * MOST_GAMES  # commas and brackets; each stands for a value, which takes far more memory than it
_CURLED = "[\u201c\u201d\u201e\uff02] ?:"  # the end of a key, after an editor has made its quotes pretty
_LISTS = {
    "people": (PLAYERS, CONTACTS),
    "drawings": (DRAWINGS,),
    "parks": (PUPILS,),
    "puzzles": (SOLVED,),
    "games": (FRIENDS, GAMES),
}


class Backup(NamedTuple):
    people: list[Profile]
    unreadable_people: int
    settings: Settings | None
    language: str
    sheets: list[object]  # the editor's, with the one that was open first
    # These are not yet read, since replaying thousands takes a while.
    drawings: list[object]
    parks: list[object]  # pupils'
    puzzles: list[object]
    games: list[object]
    characters: int  # in the file

    @property
    def players(self) -> list[Profile]:
        return [one for one in self.people if one.role == "player" and not one.same]

    @property
    def size(self) -> int:
        return len(self.people) + sum(map(len, (self.sheets, self.drawings, self.parks, self.puzzles, self.games)))


def export(store: Store) -> str:
    """All in ASCII, so that no editor or chat can spoil a name, and with one entry to a line."""
    settings = store.settings._replace(player=store.player.id)
    head = {"format": FORMAT, "v": VERSION, "settings": settings_fields(settings), "language": store.language or ""}
    head |= {"draft": store.draft or "", "sheets": sheets_aside(store)}
    lists = (_listed(store, name, shelves) for name, shelves in _LISTS.items())
    return _ascii(head)[:-1] + "".join(lists) + "}\n"


def _ascii(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _listed(store: Store, name: str, shelves: tuple[str, ...]) -> str:
    """An entry that is not even JSON goes as a string, so that nothing is left behind."""
    texts = (text for shelf in shelves for text in store.every_entry(shelf).values() if text != dump(BLANK))
    lines = (_ascii(readable(lambda value: value, text) or text) for text in texts)
    return f',"{name}":[\n' + ",\n".join(lines) + "\n]"


def _unwrapped(text: str) -> str:
    """Mail breaks a line where it is full, or else at a space or a hyphen, and may put `>` before each."""
    lines = [line.lstrip("> ") if line.startswith(">") else line for line in text.splitlines()]
    lines = [line for line in lines if line]
    full = max(map(len, lines[1:-1]), default=0)
    if sum(line.endswith("=") for line in lines) > 1:  # Quoted-printable marks its own breaks.
        return "".join(line.removesuffix("=") for line in lines)
    return "".join(line if len(line) >= full or line.endswith((" ", "-")) else f"{line} " for line in lines)


def _parsed(text: str) -> dict[str, Any]:
    if not text or text.isspace():
        raise Refusal("file-empty")
    if FORMAT not in text:
        raise Refusal("not-a-backup")
    if text.count("{") > 2 * MOST_GAMES or text.count("[") > 3 * MOST_GAMES or text.count(",") > _MOST_MARKS:
        raise Refusal("too-many-games", most=MOST_GAMES)
    try:
        fields = None if nests_too_deeply(text) else json.loads(text, parse_float=json_number)
    except json.JSONDecodeError as error:
        raise Refusal("backup-quotes" if re.search(_CURLED, text) else "backup-broken", line=error.lineno) from None
    except ValueError:
        fields = None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT or "games" not in fields:
        raise Refusal("not-a-backup")
    return fields


def _parsed_as_mailed(text: str) -> dict[str, Any]:
    """If it can't be read either way, the fault is that of the text as it came."""
    try:
        return _parsed(text)
    except Refusal as refusal:
        if refusal.code in ("not-a-backup", "backup-broken") and text.count("\n") < _MOST_MARKS:
            with suppress(Refusal):
                return _parsed(_unwrapped(text))
        raise


def read_backup(content: bytes | str, importer: int) -> Backup:
    """A file or its text, perhaps with a chat's own words round it. `importer` is the id of the player who has it."""
    if len(content) > LARGEST_FILE:
        raise Refusal("file-too-large", most=LARGEST_FILE)
    if isinstance(content, bytes):
        content = decode_text(content)
    if "{" in content and not (content[0] == "{" and content[-200:].rstrip()[-1:] in ("}", "")):
        content = content[content.index("{") : content.rfind("}") + 1] or content
    fields = upgraded_export(_parsed_as_mailed(content), importer)
    try:
        versioned(fields)
    except Refusal as refusal:
        raise Refusal("newer-release" if refusal.code == "newer-release" else "not-a-backup") from None
    people, drawings, parks, puzzles, games, sheets = lists = [fields.get(name, []) for name in (*_LISTS, "sheets")]
    language, draft = fields.get("language", ""), fields.get("draft", "")
    if {*map(type, lists)} != {list} or not isinstance(language, str):
        raise Refusal("not-a-backup")
    if len(sheets) > _MOST_SHEETS:
        raise Refusal("too-many-sheets", most=_MOST_SHEETS)
    if len(people) > MOST_PEOPLE:
        raise Refusal("too-many-people", most=MOST_PEOPLE)
    if sum(map(len, (people, drawings, parks, puzzles, games))) > MOST_GAMES:
        raise Refusal("too-many-games", most=MOST_GAMES)
    profiles, settings = [], None
    for one in people:
        with suppress(Refusal):
            profiles.append(read_profile(one))
    with suppress(Refusal):
        settings = read_settings(fields.get("settings"))
    unreadable, sheets = len(people) - len(profiles), [draft, *sheets] if draft else sheets
    readable_people = list(filter(None, profiles))
    backup = Backup(
        readable_people, unreadable, settings, language, sheets, drawings, parks, puzzles, games, len(content)
    )
    if len(backup.players) > MOST_ON_A_PHONE:
        raise Refusal("too-many-players", most=MOST_ON_A_PHONE)
    return backup
