"""What a seed is. This grammar is closed for ever: widening it would change deals."""

import re
from datetime import date

from dinoland.rules.folding import fold
from dinoland.rules.refusal import Refusal

LONGEST_SEED = 64
_LONGEST_UNTIDIED = 4096
_ROC_EPOCH = 1911  # Taiwan counts years from 1912.

_INVISIBLE = "[\u200b\u2060\ufeff\u180b-\u180d\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]"
_WHITE_SPACE = "[\t-\r \x85\u1680\u2028\u2029]+"  # NFKC has made the other spaces plain.
_GAP = "(?: ?[-/.] ?| )"
_YEAR_FIRST = (
    f"(?:([0-9]{{4}})|(?:中華)?民國 ?([0-9]{{1,3}})|(1[0-9][0-9]))"
    f"(?:{_GAP}| ?年 ?)([0-9]{{1,2}})(?:{_GAP}| ?月 ?)([0-9]{{1,2}})(?: ?[日號])?"
)
_YEAR_LAST = f"[0-9]{{1,2}}{_GAP}[0-9]{{1,2}}{_GAP}[0-9]{{4}}"


def tidy_seed(text: str) -> str:
    """The one spelling of a seed. A date comes out as `2027-01-05`."""
    if len(text) > _LONGEST_UNTIDIED:
        raise Refusal("seed-too-long", most=LONGEST_SEED)
    if len(text) == len("2027-01-05") and seed_date(text):  # Spares the daily the cost of compiling patterns.
        return text
    if any("\ud800" <= character <= "\udfff" for character in text):
        raise Refusal("seed-not-text")
    seed = re.sub(_WHITE_SPACE, " ", fold(re.sub(_INVISIBLE, "", text))).strip(" ")
    if not seed:
        raise Refusal("seed-empty")
    if len(seed) > LONGEST_SEED:
        raise Refusal("seed-too-long", most=LONGEST_SEED)
    day = _written_date(seed)
    return day.isoformat() if day else seed


def seed_date(seed: str) -> date | None:
    """The day whose daily a tidied seed is."""
    try:
        day = date.fromisoformat(seed)
    except ValueError:
        return None
    return day if day.isoformat() == seed else None


def _written_date(seed: str) -> date | None:
    if len(seed) == len("20270105") and seed.isascii() and seed.isdigit():
        return seed_date(f"{seed[:4]}-{seed[4:6]}-{seed[6:]}")
    if re.fullmatch(_YEAR_LAST, seed):
        raise Refusal("seed-year-last", seed=seed)
    if not (written := re.fullmatch(_YEAR_FIRST, seed)):
        return None
    year, named_roc_year, roc_year, month, day = written.groups()
    try:
        return date(int(year) if year else _ROC_EPOCH + int(named_roc_year or roc_year), int(month), int(day))
    except ValueError:
        raise Refusal("seed-no-such-date", seed=seed) from None
