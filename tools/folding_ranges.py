"""Prints the table in dinoland/rules/folding.py: `python -m tools.folding_ranges`, on Python 3.11, for Unicode 14."""

import sys
import textwrap
import unicodedata


def _is_later_and_changes(character: str) -> bool:
    changes = unicodedata.normalize("NFKC", character) != character or character.casefold() != character
    return changes and unicodedata.ucd_3_2_0.category(character) == "Cn"


def ranges() -> list[str]:
    """Each is as long as it can be without taking in an unassigned character, which a later Unicode might fold."""
    spans: list[list[int]] = []
    unbroken = False
    for code in range(sys.maxunicode + 1):
        if unicodedata.category(chr(code)) == "Cn":
            unbroken = False
        elif _is_later_and_changes(chr(code)):
            if not unbroken:
                spans.append([code, code])
            spans[-1][1], unbroken = code, True
    return [f"{first:X}" if first == last else f"{first:X}-{last:X}" for first, last in spans]


if __name__ == "__main__":
    if unicodedata.unidata_version != "14.0.0":
        sys.exit("This needs Unicode 14, which Python 3.11 has.")
    print(textwrap.fill(" ".join(ranges()), 120, break_on_hyphens=False))
