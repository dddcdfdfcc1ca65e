"""The stored forms: a game, and the player's profile. Each is a small JSON object with a version."""

import json
from datetime import date
from typing import Any, NamedTuple

from dinoland.match.record import LEVELS, Record, tidy_name
from dinoland.records.codes.record_code import decode, encode
from dinoland.rules.grid import cell_name, parse_cell
from dinoland.rules.refusal import Refusal
from dinoland.rules.route import Route
from dinoland.rules.seed import seed_date

VERSION = 1
_LARGEST_ID = 2**32 - 1


class Saved(NamedTuple):
    record: Record
    mine: tuple[int, ...]  # the seats played on this device, the player's own first; none in a friend's result
    day: date  # when it was first stored
    trail: Route = ()  # a half-drawn route


class Profile(NamedTuple):
    id: int
    name: str = ""
    level: str = "normal"
    sound: bool = True
    letter_keys: bool = True  # off for those whose speech input would set them off
    welcomed: bool = False  # whether the offer of the tutorial is over


def dump(fields: dict[str, Any]) -> str:
    return json.dumps(fields, separators=(",", ":"), ensure_ascii=False)


def load(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Refusal("damaged") from None


def versioned(value: object) -> dict[str, Any]:
    """`value` as the fields of a form of this release's version."""
    if not isinstance(value, dict) or type(value.get("v")) is not int or value["v"] < VERSION:
        raise Refusal("damaged")
    if value["v"] > VERSION:
        raise Refusal("newer-release")
    return value


def saved_fields(saved: Saved) -> dict[str, Any]:
    fields = {"v": VERSION, "record": encode(saved.record), "mine": list(saved.mine), "day": saved.day.isoformat()}
    return {**fields, "trail": " ".join(map(cell_name, saved.trail))} if saved.trail else fields


def read_saved(value: object) -> Saved:
    match versioned(value):
        case {"record": str(code), "mine": list(mine), "day": str(written)} as fields if day := seed_date(written):
            record, trail = decode(code), fields.get("trail", "")
            if isinstance(trail, str) and all(type(seat) is int and 0 <= seat < len(record.seats) for seat in mine):
                return Saved(record, tuple(mine), day, tuple(map(parse_cell, trail.split())))
    raise Refusal("damaged")


def profile_fields(profile: Profile) -> dict[str, Any]:
    return {"v": VERSION, **profile._asdict()}


def read_profile(value: object) -> Profile:
    match versioned(value):
        case {"id": int(player), "name": str(name), "level": level} as fields:
            switches = [fields.get(switch) for switch in ("sound", "letter_keys", "welcomed")]
            if 0 < player <= _LARGEST_ID and level in LEVELS and all(type(switch) is bool for switch in switches):
                return Profile(player, tidy_name(name), level, *map(bool, switches))
    raise Refusal("damaged")
