"""A text file as people really save it."""

import io
import json

from dinoland.rules.refusal import Refusal


def json_number(text: str) -> int | float:
    """For `parse_float`, since spreadsheets and some libraries write 3 as 3.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def decode_text(content: bytes, *, only_ascii_matters: bool = False) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, and with any line ends.

    Where only the ASCII matters, as in a chat's links, Big5 and its like pass for UTF-8 with some letters spoilt.
    """
    encoding = json.detect_encoding(content)
    errors = "replace" if only_ascii_matters and encoding.startswith("utf-8") else "strict"
    try:
        text = io.TextIOWrapper(io.BytesIO(content), encoding, errors).read()
    except UnicodeDecodeError as error:
        raise Refusal("file-encoding", line=content.count(b"\n", 0, error.start) + 1) from None
    if errors == "replace":  # A message can hold a NUL. So does damaged UTF-16, whose links are whole without them.
        return text.replace("\0", "")
    if "\0" in text:  # No text has one. It is what damaged UTF-16 looks like, with its links unreadable.
        raise Refusal("file-encoding", line=text.count("\n", 0, text.index("\0")) + 1)
    return text
