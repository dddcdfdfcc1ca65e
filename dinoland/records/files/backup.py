"""A phone's history as a file."""

import json
import re
from codecs import getincrementaldecoder
from contextlib import suppress
from typing import NamedTuple

from dinoland.records.files.text_file import decode_text, json_number
from dinoland.records.stored.contacts import CONTACTS
from dinoland.records.stored.drawings import DRAWINGS
from dinoland.records.stored.forms import VERSION, dump, load, nests_too_deeply, versioned
from dinoland.records.stored.players import MOST_ON_A_PHONE, Player, player_fields, read_player
from dinoland.records.stored.saved import BLANK
from dinoland.records.stored.settings import Settings, read_settings, settings_fields
from dinoland.records.stored.sheets import sheets_aside
from dinoland.records.stored.store import FRIENDS, GAMES, Store
from dinoland.rules.refusal import Refusal

FORMAT = "dinoland-history"
LARGEST_FILE = 32_000_000  # bytes: a full 5 MB store, re-indented and saved as UTF-16, still fits
MOST_GAMES = 100_000
_MOST_SHEETS = 1000
_LARGE = 1_000_000  # bytes
_MOST_MARKS = 25 * MOST_GAMES  # commas and brackets; each stands for a value, which takes far more memory than it


class Backup(NamedTuple):
    players: list[Player]  # whoever exported it comes first
    settings: Settings | None
    games: list[object]  # not yet read, since replaying thousands takes a while
    draft: str
    drawings: list[object]
    contacts: list[object]
    sheets: list[str]  # the editor's others


def export(store: Store) -> str:
    """One entry a line. An entry that is not even JSON goes as a string, so that nothing is left behind."""
    store.roster.keep(store.player)  # So that this phone will know its own file.
    lists = {"drawings": (DRAWINGS,), "contacts": (CONTACTS,), "games": (FRIENDS, GAMES)}
    players = sorted(store.roster.all, key=lambda player: player != store.player)
    head = {"format": FORMAT, "v": VERSION, "players": list(map(player_fields, players))}
    head |= {"settings": settings_fields(store.settings), "draft": store.draft or ""}
    head |= {"sheets": sheets} if (sheets := sheets_aside(store)) else {}
    return dump(head)[:-1] + "".join(_listed(store, name, *shelves) for name, shelves in lists.items()) + "}\n"


def _listed(store: Store, name: str, *shelves: str) -> str:
    entries, blank = (entry for shelf in shelves for entry in store.storage.texts(f"{shelf}:").items()), dump(BLANK)
    lines = [_entry_line(text) for _, text in sorted(entries) if text != blank]
    return f',"{name}":[\n' + ",\n".join(lines) + "\n]" if lines or GAMES in shelves else ""


def _entry_line(text: str) -> str:
    try:
        if not isinstance(fields := load(text), dict):
            return json.dumps(text)
        return text if text.isascii() and "\n" not in text else json.dumps(fields)
    except Refusal:
        return json.dumps(text)


def _narrow_text(content: bytes) -> str:
    """In a large file, names become JSON's escapes. One emoji would make Python keep it all at four bytes a letter."""
    if 0 in content[:400] or len(content) < _LARGE:
        return decode_text(content)
    text, decoder = "", getincrementaldecoder("utf-8")()
    try:
        for start in range(0, len(content), _LARGE):
            part = decoder.decode(content[start : start + _LARGE]).replace("\ufeff", "")
            text += re.sub(r"[^\0-\x7f]+", lambda run: json.dumps(run[0])[1:-1], part)
    except UnicodeDecodeError:
        return decode_text(content)  # which says where
    return text.rstrip("\x1a\0")


def _parsed(text: str) -> object:
    if not text or text.isspace():
        raise Refusal("file-empty")
    if FORMAT not in text:
        raise Refusal("not-a-backup")
    if text.count("{") > 2 * MOST_GAMES or text.count("[") > 3 * MOST_GAMES or text.count(",") > _MOST_MARKS:
        raise Refusal("too-many-games", most=MOST_GAMES)
    try:
        return None if nests_too_deeply(text) else json.loads(text, parse_float=json_number)
    except json.JSONDecodeError as error:
        raise Refusal("backup-broken", line=error.lineno) from None
    except ValueError:
        return None


def read_backup(content: bytes | str) -> Backup:
    """A file or its text, perhaps with a chat's own words round it."""
    if len(content) > LARGEST_FILE:
        raise Refusal("file-too-large", most=LARGEST_FILE)
    if isinstance(content, bytes):
        content = _narrow_text(content)
    if "{" in content and not (content[0] == "{" and content[-200:].rstrip()[-1:] in ("}", "")):
        content = content[content.index("{") : content.rfind("}") + 1] or content
    fields = _parsed(content)
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise Refusal("not-a-backup")
    try:
        games = versioned(fields).get("games")
    except Refusal as refusal:
        raise Refusal("newer-release" if refusal.code == "newer-release" else "not-a-backup") from None
    people, draft = fields.get("players", [fields.get("profile")]), fields.get("draft", "")
    drawings, contacts = fields.get("drawings", []), fields.get("contacts", [])
    if not (isinstance(games, list) and isinstance(draft, str)) or {*map(type, (people, drawings, contacts))} != {list}:
        raise Refusal("not-a-backup")
    if not isinstance(sheets := fields.get("sheets", []), list) or len(sheets) > _MOST_SHEETS:
        raise Refusal("not-a-backup")
    if len(games) + len(drawings) + len(contacts) > MOST_GAMES:
        raise Refusal("too-many-games", most=MOST_GAMES)
    if len(people) > MOST_ON_A_PHONE:
        raise Refusal("too-many-players", most=MOST_ON_A_PHONE)
    players: list[Player] = []
    settings = None
    for person in people:
        with suppress(Refusal):
            named = person | {"name": person.get("name") or ""} if isinstance(person, dict) else person
            players.append(read_player(named)._replace(removed=False))
    with suppress(Refusal):
        settings = read_settings(fields.get("settings", fields.get("profile")))
    return Backup(players, settings, games, draft, drawings, contacts, [one for one in sheets if isinstance(one, str)])
