"""A phrase has every language, so that none can lack a message."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

ENGLISH, CHINESE = "en", "zh-Hant"
LANGUAGES = (ENGLISH, CHINESE)

_MONTHS = "January February March April May June July August September October November December"


class Phrase(NamedTuple):
    """`{name}` is a blank to fill. English may give `one|many`, chosen by the blank `n`."""

    english: str
    chinese: str


class Voice(NamedTuple):
    """Says phrases in one language: `say(ROUND, n=3)`. What it gives is plain text, never markup."""

    language: str

    def __call__(self, phrase: Phrase, /, **blanks: object) -> str:
        text = phrase.chinese if self.language == CHINESE else phrase.english
        one, _, many = text.partition("|")
        return (many if many and blanks.get("n") != 1 else one).format(**blanks)

    def series(self, items: Iterable[str]) -> str:
        return ("、" if self.language == CHINESE else ", ").join(items)

    def sentences(self, *sentences: str) -> str:
        return ("" if self.language == CHINESE else " ").join(filter(None, sentences))

    def day(self, day: date, *, year: bool = False) -> str:
        if self.language == CHINESE:
            return (f"{day.year}年" if year else "") + f"{day.month}月{day.day}日"
        return f"{day.day} {_MONTHS.split()[day.month - 1][:3]}" + (f" {day.year}" if year else "")

    def month(self, day: date) -> str:
        if self.language == CHINESE:
            return f"{day.year}年{day.month}月"
        return f"{_MONTHS.split()[day.month - 1]} {day.year}"


def choose_language(chosen: str | None, preferred: Iterable[str]) -> str:
    """The player's own choice, or else the first of the browser's languages that we have."""
    if chosen in LANGUAGES:
        return chosen
    first = next((tag[:2].lower() for tag in preferred if tag[:2].lower() in ("en", "zh")), "en")
    return CHINESE if first == "zh" else ENGLISH
