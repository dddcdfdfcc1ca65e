"""Saying things in one language."""

from collections.abc import Iterable, Mapping
from datetime import date
from functools import cache
from importlib import import_module

from dinoland.rules.refusal import Refusal

ENGLISH = "en"  # for the command line, and for a browser that asks for no language of ours


class Voice:
    """`say("game.round", n=3)` gives plain text, never markup."""

    def __init__(self, language: str, words: Mapping[str, str]) -> None:
        self.language = language
        self.words = words

    def __call__(self, message: str, /, **blanks: object) -> str:
        one, _, many = self.words[message].partition("|")
        return (many if many and blanks.get("n") != 1 else one).format(**blanks)

    def why(self, refusal: Refusal) -> str:
        return self(f"refusal.{refusal.code}", **refusal.details)

    def series(self, items: Iterable[str]) -> str:
        return self("format.series").join(items)

    def sentences(self, *sentences: str) -> str:
        return self("format.sentences").join(filter(None, sentences))

    def day(self, day: date, *, year: bool = False) -> str:
        month = self("format.short-months").split()[day.month - 1]
        return self("format.date" if year else "format.day", year=day.year, month=month, day=day.day)

    def month(self, day: date) -> str:
        return self("format.month", year=day.year, month=self("format.months").split()[day.month - 1])


@cache
def voice(language: str) -> Voice:
    return Voice(language, import_module(f"dinoland.words.languages.{language.replace('-', '_')}").WORDS)


def choose_language(chosen: str | None, preferred: Iterable[str], offered: Iterable[str]) -> str:
    """The player's own choice, or else the first of the browser's languages that we have. So does language.js."""
    by_stem = {tag.partition("-")[0]: tag for tag in offered}
    stems = (tag.partition("-")[0].lower() for tag in preferred)
    return chosen if chosen and chosen in offered else next((by_stem[s] for s in stems if s in by_stem), ENGLISH)
