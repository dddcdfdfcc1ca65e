"""A name of somebody's own choosing, set smaller where it would otherwise break inside a word."""

from markupsafe import Markup

from dinoland.pictures.markup import tag

_SMALLEST = 5  # tenths; pad.css has a class for each size
_LINES = 1.8  # Two lines, which wrapping never quite fills.


def _ems(text: str) -> float:
    """For the widest bold face that a system is likely to have."""
    return sum(1.05 if sign in "MWmw" or sign > "\u2000" else 0.8 if sign.isupper() else 0.66 for sign in text)


def fitted(text: str, room: float) -> Markup:
    """`room` is a line's length in ems. Chinese may break between any two characters."""
    words = "".join(" " if sign > "\u2e7f" else sign for sign in text).split()
    needed = max(room, _ems(text) / _LINES, *map(_ems, words))
    return tag("span", text, class_=f"fitted tenths-{max(_SMALLEST, int(10 * room / needed))}")
