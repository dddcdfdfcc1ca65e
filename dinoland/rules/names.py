"""Text that people type as names."""

from unicodedata import category

# Controls, overrides of the writing direction, and halves of a surrogate pair.
_DISTURBING = (("\0", "\x1f"), ("\x7f", "\x9f"), ("\u202a", "\u202e"), ("\u2066", "\u2069"), ("\ud800", "\udfff"))
_JOINER = "\u200d"
_TRAILING = (("\U0001f3fb", "\U0001f3ff"), ("\U000e0020", "\U000e007f"), ("\u1160", "\u11ff"))  # skin, flags, Korean
_FLAG_LETTERS = (("\U0001f1e6", "\U0001f1ff"),)


def _among(character: str, ranges: tuple[tuple[str, str], ...]) -> bool:
    return any(first <= character <= last for first, last in ranges)


def disturbs(character: str) -> bool:
    return _among(character, _DISTURBING)


def _is_within_a_character(text: str, at: int) -> bool:
    """As people count them: a family, a flag, or a letter with its accents."""
    if _among(text[at], _FLAG_LETTERS):
        return sum(_among(before, _FLAG_LETTERS) for before in text[:at]) % 2 == 1
    return _JOINER in text[at - 1 : at + 1] or category(text[at])[0] == "M" or _among(text[at], _TRAILING)


def one_line(text: str, most: int) -> str:
    """`text` cut to length between whole characters, without any that would disturb the words round it."""
    line = " ".join("".join(c for c in text[: 10 * most] if c.isspace() or not disturbs(c)).split())
    if len(line) <= most:
        return line
    return line[: next((at for at in range(most, 0, -1) if not _is_within_a_character(line, at)), most)].rstrip()
