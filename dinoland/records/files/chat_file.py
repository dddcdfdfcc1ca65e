"""A saved chat. Links are ASCII, so they can be had from any encoding, and from round any damage."""

import re

from dinoland.records.codes.chat import Found, Link, find_links
from dinoland.records.codes.envelope import is_whole
from dinoland.records.files.text_file import decode_text, encoding_of

_WIDE_ASCII = r"(?:[\t-~]\0{1,3}){12,}[\t-~]?"  # in UTF-16 or UTF-32, in either order and at any offset
_PLAIN_ASCII = r"[!-~]{24,}"


def read_chat(content: bytes) -> tuple[dict[Link, Found], int | None]:
    """Its links, and the line from which it is damaged, if it is. A lost byte garbles all the UTF-16 after it."""
    text, wide = decode_text(content, lenient=True), encoding_of(content) != "utf-8"
    links, line = find_links(text), text.count("\n", 0, text.find("\ufffd") if "\ufffd" in text else len(text)) + 1
    if b"\0" not in content:
        return links, None  # Another encoding, such as Big5, is merely hard to read.
    runs = re.findall(f"{_WIDE_ASCII}|{_PLAIN_ASCII}", content.decode("latin-1"))
    missed = {
        (name, whole): Found(line, "")
        for name, code in find_links(" ".join(runs).replace("\0", ""))
        for whole in (code, code[:-1])  # Half of the next character may pass for a letter.
        if (name, whole) not in links and is_whole(whole)
    }
    return links | missed, line if missed or (wide and "\ufffd" in text) else None
