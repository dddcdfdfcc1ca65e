"""A name of somebody's own choosing, set smaller where it would otherwise break inside a word."""

from markupsafe import Markup

from dinoland.pictures.markup import tag
from dinoland.pictures.text_width import ems

_SMALLEST = 5  # tenths; pad.css has a class for each size
_LINES = 1.8  # Two lines, which wrapping never quite fills.


def fitted(text: str, room: float) -> Markup:
    """`room` is a line's length in ems. Chinese may break between any two characters."""
    words = "".join(" " if sign > "\u2e7f" else sign for sign in text).split()
    needed = max(room, ems(text) / _LINES, *map(ems, words))
    return tag("span", text, class_=f"fitted tenths-{max(_SMALLEST, int(10 * room / needed))}")
