"""Text that people type as names."""

# Controls, overrides of the writing direction, and halves of a surrogate pair.
_DISTURBING = (("\0", "\x1f"), ("\x7f", "\x9f"), ("\u202a", "\u202e"), ("\u2066", "\u2069"), ("\ud800", "\udfff"))


def one_line(text: str, most: int) -> str:
    """`text` cut to length, without any character that would disturb the words round it."""
    shown = (c for c in text[: 10 * most] if c.isspace() or not any(first <= c <= last for first, last in _DISTURBING))
    return " ".join("".join(shown).split())[:most].rstrip()
