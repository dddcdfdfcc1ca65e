"""A text file as people really save it."""

import codecs

from dinoland.rules.refusal import Refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_END_OF_FILE = "\x1a"  # which some Windows tools still append


def json_number(text: str) -> int | float:
    """For `parse_float`, since spreadsheets and some libraries write 3 as 3.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def encoding_of(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    even, odd = content[0:400:2].count(0), content[1:400:2].count(0)
    if even != odd:  # UTF-16 without a mark: each Latin letter has a zero byte.
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def decode_text(content: bytes, *, lenient: bool = False) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without byte-order marks, and with any line ends.

    `lenient` lets other encodings through with their ASCII intact, for readers that need no more.
    """
    try:
        text = content.decode(encoding_of(content), "replace" if lenient else "strict")
    except UnicodeDecodeError as error:
        raise Refusal("file-encoding", line=content.count(b"\n", 0, error.start) + 1) from None
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip(_END_OF_FILE + "\0")
