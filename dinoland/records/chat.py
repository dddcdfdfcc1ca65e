"""The result links in any text, such as an exported chat."""

import re
from typing import NamedTuple

from dinoland.match.record import Record
from dinoland.match.replay import replay
from dinoland.records.record_code import decode
from dinoland.rules.refusal import Refusal

LONGEST_CHAT = 20_000_000  # characters
MOST_LINKS = 20_000

# `#r=` may have a tracker's parameters before the r, or be percent-encoded inside a redirect.
_LINK = r"(?:#(?:[\w.%=-]{1,300}&(?:amp;)?){0,9}r=|%23r%3[Dd])([0-9A-Za-z]*)"


class Found(NamedTuple):
    line: int
    record: Record


class Damaged(NamedTuple):
    line: int
    refusal: Refusal


def read_chat(text: str) -> tuple[list[Found], list[Damaged]]:
    """Each different link to a finished game, and each link that can't be read."""
    if len(text) > LONGEST_CHAT:
        raise Refusal("text-too-long", most=LONGEST_CHAT)
    lines: dict[str, int] = {}
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        for code in re.findall(_LINK, line):
            lines.setdefault(code, number)
            if len(lines) > MOST_LINKS:
                raise Refusal("too-many-links", most=MOST_LINKS)
    found, damaged = [], []
    for code, number in lines.items():
        try:
            record = decode(code)
        except Refusal as refusal:
            damaged.append(Damaged(number, refusal))
        else:
            if replay(record).over:
                found.append(Found(number, record))
    return found, damaged
