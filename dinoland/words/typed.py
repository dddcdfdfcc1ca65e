"""Showing what somebody typed, such as a seed or a sheet's name, among our own words."""

from unicodedata import bidirectional

from dinoland.rules.names import one_line

_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_RIGHT_TO_LEFT = {"R", "AL", "AN"}


def _is_character(sign: str) -> bool:
    return not ("\ufdd0" <= sign <= "\ufdef" or ord(sign) & 0xFFFE == 0xFFFE)


def in_place(text: str) -> str:
    """For showing only: `text` without what can't be shown, and unable to reorder the words round it."""
    shown = one_line("".join(filter(_is_character, text)), len(text))
    return _ISOLATE + shown + _END_ISOLATE if _RIGHT_TO_LEFT.intersection(map(bidirectional, shown)) else shown
