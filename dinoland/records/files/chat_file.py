"""A saved chat. Links are ASCII, so they can be had from any encoding, and from round any damage."""

import re

from dinoland.records.files.text_file import decode_text, encoding_of

_WIDE_LINE = r"(?:[\t-~]\0{1,3}){12,}[\t-~]?"  # ASCII in UTF-16 or UTF-32, in either order and at any offset


def _readings(content: bytes) -> tuple[str, list[str]]:
    """The text in its encoding, and the runs of ASCII that this misses, as it would after a lost or a stray byte."""
    text = decode_text(content, lenient=True)
    raw = content.decode("latin-1")
    runs = re.findall(_WIDE_LINE if encoding_of(content) == "utf-8" else rf"{_WIDE_LINE}|[!-~]{{24,}}", raw)
    words = {word for run in runs for word in run.replace("\0", "").split() if "#" in word or "%23" in word}
    seen = set(re.findall(r"[!-~]*(?:#|%23)[!-~]*", text)) if words else set()
    return text, sorted(word for word in words - seen if not any(word[2:-2] in one for one in seen))


def chat_text(content: bytes) -> str:
    text, missed = _readings(content)
    return "\n\n".join([text, *missed])


def damaged_line(content: bytes) -> int | None:
    """Where a file stops making sense. One in another encoding, such as Big5, is merely hard to read."""
    text, missed = _readings(content)
    wide = encoding_of(content) != "utf-8"
    if missed or (wide and "\ufffd" in text):
        return text.count("\n", 0, text.find("\ufffd") if "\ufffd" in text else len(text)) + 1
    return None
