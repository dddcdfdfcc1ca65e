"""The phone's settings."""

from typing import Any, NamedTuple

from dinoland.match.record import LEVELS
from dinoland.records.stored.forms import LARGEST_ID, VERSION, switches, versioned, whole_numbers
from dinoland.rules.refusal import Refusal


class Settings(NamedTuple):
    level: str = "normal"
    player: int = 0  # the id of whoever played last
    sound: bool = True
    letter_keys: bool = True  # off for those whose speech input would set them off
    welcomed: bool = False  # whether the offer of the tutorial is over
    staying: bool = False  # whether the offer to move the history is over
    paper_rules: bool = False  # whether to play without the path and the other aids


def settings_fields(settings: Settings) -> dict[str, Any]:
    return {"v": VERSION, **settings._asdict()}


def read_settings(value: object) -> Settings:
    fields = versioned(value)
    if fields.get("level") not in LEVELS:
        raise Refusal("damaged")
    (player,) = whole_numbers([fields.get("player", 0)], 0, LARGEST_ID)
    return Settings(fields["level"], player, **switches(fields, *Settings._fields[2:]))
