"""A page's QR code: where it leads, what it promises, and how large it must be to scan."""

from typing import NamedTuple

from dinoland.match.record import Setup
from dinoland.records.codes.classroom import Classroom
from dinoland.records.codes.links import address, link, seed_address, sheet_parameter
from dinoland.rules.built_in import DEFAULT_SHEET
from dinoland.rules.seed import seed_date
from dinoland.rules.sheet import Sheet
from dinoland.ui.core.context import Context

# The longest link for each of the sizes in print.css, so that no square of a code is under 0.45 mm.
_SIZES = {"small": 154, "medium": 321, "large": 520}


class Scan(NamedTuple):
    link: str = ""  # empty for a page with no code
    caption: str = ""
    size: str = ""
    warning: str = ""  # for whoever prints it


def _scan(context: Context, fragment: str, opens: Setup | None, caption: str, halved: bool, warning: str = "") -> Scan:
    say, whole = context.say, link(context.device.site, fragment, opens)
    size = next((name for name, longest in _SIZES.items() if len(whole) <= longest), None)
    if not size or (halved and size == "large"):
        return Scan(warning=say("print.code-needs-page" if size else "print.code-too-long"))
    return Scan(whole, caption, size, warning)


def scan_for_deal(context: Context, setup: Setup, *, halved: bool = False) -> Scan:
    say, day = context.say, seed_date(setup.seed or "")
    if not setup.seed:
        fragment = None if setup.variants else Classroom.of(setup).game_address()
        return _scan(context, fragment, setup, say("print.scan"), halved) if fragment else Scan()
    fragment = seed_address(setup.seed, setup.sheet, setup.variants)
    if day and day > context.today:
        date = say.day(day, year=True)
        return _scan(
            context, fragment, setup, say("print.scan-from", date=date), halved, say("print.not-yet", date=date)
        )
    return _scan(context, fragment, setup, say("print.scan"), halved)


def scan_for_today(context: Context, sheet: Sheet, *, halved: bool) -> Scan:
    """For a page that serves for any deal."""
    fragment = "" if sheet == DEFAULT_SHEET else address("sheet", sheet_parameter(sheet))
    return _scan(context, fragment, None, context.say("print.scan-today"), halved)
