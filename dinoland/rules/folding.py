"""NFKC and case folding that give one answer on every Python, whatever its Unicode version.

Unicode never changes how an assigned character normalises or folds, but a newer Python knows more
characters. So only those of Unicode 14, which Python 3.11 has, are touched.
"""

import unicodedata
from itertools import groupby

_UNICODE_3_2 = unicodedata.ucd_3_2_0

# Ranges, all assigned by Unicode 14, that hold every character newer than 3.2 that normalises or folds.
# `python -m tools.folding_ranges` prints them.
_LATER_RANGES = """
23A-376 37F 3CF-52E 10C7 10CD 10FC 13F8-13FD 1C80-1C88 1C90-1CBA 1CBD-1CBF 1D2C-1EFE 2090-209C 213B-2189 2C00-2CF2
2D6F 321D-321E 3244-33FF A640-A69D A722-A7C9 A7D0 A7D6-A7D8 A7F2-A7F9 AB5C-AB69 AB70-ABBF FA2E-FA6D FA70-FAD9
FE10-FE19 FE47-FE48 10426-10427 104B0-104D3 10570-1057A 1057C-1058A 1058C-10592 10594-10595 10781-10785 10787-107B0
107B2-107BA 10C80-10CB2 118A0-118BF 16E40-16E5F 1D4C1 1D6A4-1D6A5 1D7CA-1D7CB 1E900-1E921 1EE00-1EE03 1EE05-1EE1F
1EE21-1EE22 1EE24 1EE27 1EE29-1EE32 1EE34-1EE37 1EE39 1EE3B 1EE42 1EE47 1EE49 1EE4B 1EE4D-1EE4F 1EE51-1EE52 1EE54
1EE57 1EE59 1EE5B 1EE5D 1EE5F 1EE61-1EE62 1EE64 1EE67-1EE6A 1EE6C-1EE72 1EE74-1EE77 1EE79-1EE7C 1EE7E 1EE80-1EE89
1EE8B-1EE9B 1EEA1-1EEA3 1EEA5-1EEA9 1EEAB-1EEBB 1F100-1F190 1F200-1F202 1F210-1F23B 1F240-1F248 1F250-1F251
1FBF0-1FBF9
"""


def _is_old(character: str) -> bool:
    return _UNICODE_3_2.category(character) != "Cn"


def _fold_later(character: str) -> str:
    for span in _LATER_RANGES.split():
        first, _, last = span.partition("-")
        if int(first, 16) <= ord(character) <= int(last or first, 16):
            return _fold(character)
    return character


def _fold(text: str) -> str:
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())


def fold(text: str) -> str:
    # Newer characters go one at a time: a Python that knows them would reorder and compose them.
    simpler = "".join(character if _is_old(character) else _fold_later(character) for character in text)
    return "".join(_fold("".join(run)) if old else "".join(run) for old, run in groupby(simpler, _is_old))
