"""A third variant and a third language, added as a contributor would add them: a file each, and the variant's words."""

import re
from pathlib import Path

from dinoland.site.languages import FOLDER, voices
from dinoland.site.runtime import game_sources

LONG = "qaa"  # a tag that is kept for private use
TOLL_WORDS = {
    "variant.toll.name": "Toll",
    "variant.toll.note": "Keep the top row clear. Each step costs a point.",
    "variant.toll.sum": "Tolls took {n} off.",
}
_GREEK = str.maketrans("abcdefghijklmnopqrstuvwxyz", "αβψδεφγηιξκλμνοπϙρστθωςχυζ")


def _lengthened(found):
    """A third longer, and with no Latin letter. A blank stays as it is."""
    word = found[0]
    return word if word[0] == "{" else (word + word[: len(word) // 3]).lower().translate(_GREEK)


def _catalogue(words):
    return f"WORDS = {words!r}".encode()


def long_words():
    [english] = (say.words | TOLL_WORDS for say in voices(game_sources()) if say.language == "en")
    return {key: re.sub(r"\{.*?\}|[A-Za-z]+", _lengthened, text) for key, text in english.items()}


def added_sources():
    sources = game_sources()
    return sources | {
        "dinoland/match/variants/toll.py": Path(__file__).with_name("toll.py").read_bytes(),
        f"{FOLDER}{LONG}.py": _catalogue(long_words()),
        **{f"{FOLDER}{s.language.replace('-', '_')}.py": _catalogue(s.words | TOLL_WORDS) for s in voices(sources)},
    }
