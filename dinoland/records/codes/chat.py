"""The result links in any text, such as an exported chat."""

import re

from dinoland.rules.refusal import Refusal

LONGEST_CHAT = 20_000_000  # characters
MOST_LINKS = 20_000

# `#r=` may have a tracker's parameters before the r, or be percent-encoded inside a redirect.
_LINK = r"(?:#(?:[\w.%=-]{1,300}&(?:amp;)?){0,9}r=|%23r%3[Dd])([0-9A-Za-z]*)"


def find_codes(text: str) -> dict[str, int]:
    """Each different record code in the text's links, with the line on which it first stands."""
    if len(text) > LONGEST_CHAT:
        raise Refusal("text-too-long", most=LONGEST_CHAT)
    lines: dict[str, int] = {}
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        for code in re.findall(_LINK, line):
            lines.setdefault(code, number)
            if len(lines) > MOST_LINKS:
                raise Refusal("too-many-links", most=MOST_LINKS)
    return lines
