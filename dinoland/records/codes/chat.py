"""The result links in any text, such as an exported chat."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from dinoland.rules.refusal import Refusal

LONGEST_CHAT = 20_000_000  # characters
MOST_LINKS = 20_000
# `#r=` may have a tracker's parameters before the r, or be percent-encoded inside a redirect.
_LINK = r"(?:#(?:[\w.%=-]{1,300}&(?:amp;)?){0,9}r=|%23r%3[Dd])([0-9A-Za-z]{0,4097})"
_LONGEST_LINK = 7000


def scan(pieces: Iterable[str], lines: dict[str, int]) -> Iterator[None]:
    """Put each different record code in `lines`, with the line on which it first stands, a piece at each step."""
    line, text, size, link = 1, "", 0, re.compile(_LINK)
    for piece in chain(pieces, [None]):
        if (size := size + len(piece or "")) > LONGEST_CHAT:
            raise Refusal("text-too-long", most=LONGEST_CHAT)
        text += piece or ""
        end, counted = len(text) if piece is None else max(0, len(text) - _LONGEST_LINK), 0  # A link may be cut there.
        for found in link.finditer(text):
            if found.start() < end and found[1] not in lines:
                line, counted = line + _line_ends(text, counted, found.start()), found.start()
                lines[found[1]] = line
                if len(lines) > MOST_LINKS:
                    raise Refusal("too-many-links", most=MOST_LINKS)
        line, text = line + _line_ends(text, counted, end), text[end:]
        yield


def _line_ends(text: str, start: int, end: int) -> int:
    """A CR whose LF lies just past the end is left to be counted with that."""
    return text.count("\n", start, end) + text.count("\r", start, end) - text.count("\r\n", start, end + 1)


def find_codes(text: str) -> dict[str, int]:
    lines: dict[str, int] = {}
    list(scan([text], lines))
    return lines
