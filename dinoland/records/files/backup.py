"""The history as a file, and merging one back in."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from dinoland.match.merging import merge
from dinoland.match.replay import replay
from dinoland.records.files.text_file import decode_text, json_number
from dinoland.records.stored.saved import (
    VERSION,
    Profile,
    Saved,
    dump,
    load,
    profile_fields,
    read_profile,
    read_saved,
    versioned,
)
from dinoland.records.stored.store import FRIENDS, GAMES, Store
from dinoland.rules.refusal import Refusal

FORMAT = "dinoland-history"
LARGEST_FILE = 32_000_000  # bytes: a full 5 MB store, re-indented and saved as UTF-16, still fits
MOST_GAMES = 100_000


class Backup(NamedTuple):
    profile: Profile | None
    games: list[object]  # not yet read, since replaying thousands takes a while


def export(store: Store) -> str:
    """One game a line. An entry that is not even JSON goes as a string, so that nothing is left behind."""
    entries = store.texts(GAMES) | store.texts(FRIENDS)
    lines = [_entry_line(entries[key]) for key in sorted(entries, key=_in_order_of_storing)]
    head = dump({"format": FORMAT, "v": VERSION, "profile": profile_fields(store.profile)})
    return head[:-1] + ',"games":[\n' + ",\n".join(lines) + "\n]}\n"


def _in_order_of_storing(key: str) -> tuple[str, int, str]:
    deal, _, number = key.rpartition(":")
    return deal, len(number), number


def _entry_line(text: str) -> str:
    try:
        return json.dumps(load(text), separators=(",", ":"))
    except Refusal:
        return json.dumps(text)


def read_backup(content: bytes) -> Backup:
    if len(content) > LARGEST_FILE:
        raise Refusal("file-too-large", most=LARGEST_FILE)
    if not (text := decode_text(content)).strip():
        raise Refusal("file-empty")
    try:
        fields = json.loads(text, parse_float=json_number)
    except json.JSONDecodeError as error:
        raise Refusal("backup-broken" if FORMAT in text else "not-a-backup", line=error.lineno) from None
    except (ValueError, RecursionError):
        raise Refusal("not-a-backup") from None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise Refusal("not-a-backup")
    try:
        games = versioned(fields).get("games")
    except Refusal as refusal:
        raise Refusal("newer-release" if refusal.code == "newer-release" else "not-a-backup") from None
    if not isinstance(games, list):
        raise Refusal("not-a-backup")
    if len(games) > MOST_GAMES:
        raise Refusal("too-many-games", most=MOST_GAMES)
    try:
        return Backup(read_profile(fields.get("profile")), games)
    except Refusal:
        return Backup(None, games)


def merge_backup(store: Store, backup: Backup, counts: Counter[str]) -> Iterator[None]:
    """Take in one game at each step, and count it as `added`, `known` or `skipped`."""
    if backup.profile and not store.texts(
        GAMES
    ):  # On a new device the player keeps their name and their place in tables.
        store.profile = backup.profile
    for fields in backup.games:
        try:
            counts[_take_in(store, read_saved(fields))] += 1
        except Refusal:
            counts["skipped"] += 1
        yield


def _take_in(store: Store, saved: Saved) -> str:
    shelf = GAMES if saved.mine else FRIENDS
    known = store.find(saved.record, shelf)
    if known is None:
        store.keep(saved)
        return "added"
    try:
        merged = merge(known.record, saved.record)
    except Refusal:  # One game went two ways on two devices, so the file's way is kept too, as a game of its own.
        return _take_in(store, saved._replace(record=saved.record._replace(id=(saved.record.id + 1) % 2**32)))
    if replay(merged).plots == replay(known.record).plots:
        return "known"
    store.keep(known._replace(record=merged, trail=saved.trail))
    return "added"
