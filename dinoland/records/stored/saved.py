"""A stored game."""

from datetime import date
from typing import Any, NamedTuple

from dinoland.match.record import Record
from dinoland.records.codes.record_code import decode, encode
from dinoland.records.stored.forms import LARGEST_ID, VERSION, switches, versioned, whole_numbers
from dinoland.rules.grid import cell_name, parse_cell
from dinoland.rules.refusal import Refusal
from dinoland.rules.route import Route
from dinoland.rules.seed import seed_date

GUEST = 0
BLANK = {"v": VERSION, "removed": True}  # what is left of a game, so that its key is never used again
_SWITCHES = ("claimed", "named", "removed")
_LAST_MOMENT = 2**40


class Saved(NamedTuple):
    """With no `by` it is in version 1's form, as friends' results still are."""

    record: Record
    mine: tuple[int, ...]  # the seats played on this phone; none in a friend's result
    day: date  # of its first move here, or else of its arrival
    trail: Route = ()  # a half-drawn route
    by: tuple[int, ...] = ()  # for each of `mine`, a player's key or GUEST
    began: int = 0  # the first move, in seconds since 1970; 0 if that is not known
    claimed: bool = False  # from a link that the player said was theirs
    named: bool = False  # whether they took their name from it
    removed: bool = False  # a first try that is out of sight, and still the first


def saved_fields(saved: Saved) -> dict[str, Any]:
    fields = {"v": VERSION if saved.by else 1, "record": encode(saved.record), "mine": list(saved.mine)}
    more = {"trail": " ".join(map(cell_name, saved.trail)), "by": list(saved.by), "began": saved.began}
    more |= {name: getattr(saved, name) for name in _SWITCHES}
    return fields | {"day": saved.day.isoformat()} | {name: value for name, value in more.items() if value}


def read_saved(value: object) -> Saved | None:
    """None for a blank."""
    if (fields := versioned(value)) == BLANK:
        return None
    match {"trail": "", "by": [], "began": 0} | fields:
        case {"record": str(code), "day": str(written), "trail": str(trail)} as given if day := seed_date(written):
            record = decode(code)
            mine = whole_numbers(given.get("mine"), 0, len(record.seats) - 1)
            by, (began,) = whole_numbers(given["by"], 0, LARGEST_ID), whole_numbers([given["began"]], 0, _LAST_MOMENT)
            if len(by) in (0, len(mine)):
                route = tuple(map(parse_cell, trail.split()))
                return Saved(record, mine, day, route, by, began, **switches(given, *_SWITCHES))
    raise Refusal("damaged")
