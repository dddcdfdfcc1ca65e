"""The forms of versions 1 and 2, turned into today's. Nothing else knows of them.

Games, drawings, contacts and settings are turned as they are read, and stay as they are in the store until they next
change. Only players are rewritten, each after whatever else it held, so stopping at any point loses nothing.
"""

from contextlib import suppress
from typing import Any

from dinoland.records.codes.record_code import decode
from dinoland.records.stored.forms import BLANK, VERSION, dump, load, readable
from dinoland.records.stored.profile import CONTACTS, FACES_IN_TURN, PLAYERS, read_profile
from dinoland.records.stored.safe_storage import SafeStorage, unless_there
from dinoland.rules.refusal import Refusal

Fields = dict[str, Any]
_PROFILE = "profile"  # version 1's one player, with the settings
_TODAYS = f'{{"v":{VERSION},'


def _old(value: object) -> Fields | None:
    return value if isinstance(value, dict) and value.get("v") in (1, 2) else None


def _game(fields: Fields, first_player: int) -> Fields:
    """Version 1 named no owner: the first seat played here was the one player's. Version 2 had 0 for every guest."""
    game, mine = fields | {"v": VERSION}, fields.get("mine")
    with suppress(Refusal, TypeError, LookupError, AttributeError):  # Reading it will find that it is damaged.
        if mine:
            by = fields.get("by") or [first_player, *[0] * (len(mine) - 1)]
            seats = () if all(by) else decode(fields["record"]).seats
            game["by"] = [owner or seats[seat].id for seat, owner in zip(mine, by, strict=False)]
    return game


def _drawing(fields: Fields) -> Fields:
    return fields | {"v": VERSION} | ({"unsure": True} if "code" in fields else {})


def _contact(fields: Fields) -> Fields:
    return fields | {"v": VERSION, "role": "friend", "name": "", "nickname": fields.get("name", "")}


def _profiles(fields: Fields) -> list[Fields]:
    """Those that an old player had been joined with, and then the player's own."""
    if fields.get("removed"):
        return [BLANK]
    player = {"v": VERSION, "id": fields.get("id"), "role": "player", "name": fields.get("name") or ""}
    player["face"], joined = fields.get("face", FACES_IN_TURN[0]), []
    for other in fields["joined"] if isinstance(fields.get("joined"), list) else ():
        match other:
            case {"ids": [main, *more], "name": name}:
                joined.append(player | {"id": main, "name": name, "same": player["id"], "known_as": 0})
                joined += [{"v": VERSION, "id": one, "role": "friend", "same": main} for one in more]
                if other.get("adopted"):
                    player |= {"known_as": main, "name": "" if player["name"] == name else player["name"]}
    return [*joined, player]


def _first_player(storage: SafeStorage) -> int:
    """Whoever has version 1's games, or 0 if that is not known."""
    for key in f"{PLAYERS}:0", _PROFILE:
        fields = readable(lambda value: value, storage.get(key))
        if isinstance(fields, dict):
            return fields["id"] if type(fields.get("id")) is int else 0
    return 0


def upgraded_entry(storage: SafeStorage, key: str, text: str) -> str:
    """Whatever can't be turned is given back as it is."""
    kind = key.partition(":")[0]
    if text.startswith(_TODAYS) or kind not in ("game", "friend", "class", "drawing", CONTACTS, "settings"):
        return text
    if not (fields := readable(_old, text)):
        return text
    if kind in (CONTACTS, "drawing"):
        return dump(_contact(fields) if kind == CONTACTS else _drawing(fields))
    return dump(_game(fields, _first_player(storage) if kind == "game" and "by" not in fields else 0))


def upgrade_players(storage: SafeStorage) -> bool:
    """Says whether version 1's player is all that there is, and can't be read."""
    slots = dict(storage.slots(PLAYERS))
    if not slots and not storage.read_failed and (stored := storage.get(_PROFILE)) is not None:
        if not (first := readable(_old, stored)):
            return True
        storage.put("settings", dump(first | {"v": VERSION, "name": ""}), unless_there)
        slots[f"{PLAYERS}:0"] = dump(first)
    for slot, text in slots.items():
        with suppress(Refusal):
            if text.startswith(_TODAYS) or not (fields := _old(load(text))):
                continue
            *joined, player = profiles = _profiles(fields)
            for profile in profiles:
                read_profile(profile)
            for profile in joined:
                storage.put(f"{CONTACTS}:{profile['id']}", dump(profile))
            storage.put(slot, dump({name: value for name, value in player.items() if value}))
    return False


def upgraded_export(fields: Fields, importer: int) -> Fields:
    """If a version 1 file's profile is damaged, its games go to the `importer`."""
    if not _old(fields):
        return fields

    def listed(name: str) -> list[Any]:
        if not isinstance(entries := fields.get(name, []), list):
            raise Refusal("not-a-backup")
        return entries

    players = list(filter(None, map(_old, listed("players") or [fields.get(_PROFILE)])))
    first = next((one.get("id", 0) for one in players if one.get("heir") or one["v"] == 1), 0 if players else importer)
    contacts = [_contact(one) if _old(one) else one for one in listed("contacts")]
    people = [profile for one in players for profile in reversed(_profiles(one))] + contacts
    settings = _old(fields.get("settings", fields.get(_PROFILE)))
    lists = {
        "games": [_game(one, first) if _old(one) else one for one in listed("games")],
        "drawings": [_drawing(one) if _old(one) else one for one in listed("drawings")],
    }
    return fields | lists | {"v": VERSION, "people": people, "settings": settings and settings | {"v": VERSION}}
