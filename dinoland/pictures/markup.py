"""Building markup so that text stays text: anything that is not already `Markup` is escaped."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup, escape

Child = str | int | None | Iterable["Child"]
Value = str | int | float | bool | None

PART = "<!--part-->"  # before and after each. Escaped text can't spell it.
_VOID = frozenset({"input", "br"})


def _text(child: Child) -> str:
    if isinstance(child, Markup):
        return child
    if isinstance(child, (str, int)):
        return escape(child)
    return "" if child is None else "".join(map(_text, child))


def join(*children: Child) -> Markup:
    return Markup(_text(children))


@lru_cache(maxsize=512, typed=True)
def _attribute(key: str, value: Value) -> str:
    if value is None or value is False:
        return ""
    shown = "" if value is True else escape(value) if isinstance(value, str) else value
    return f' {key.rstrip("_").replace("_", "-")}="{shown}"'


def tag(name: str, /, *children: Child, **attributes: Value) -> Markup:
    """An element. `aria_label` is written `aria-label` and `class_` `class`; None and False are left out."""
    start = f"<{name}{''.join(map(_attribute, attributes, attributes.values()))}>"
    return Markup(start if name in _VOID else f"{start}{_text(children)}</{name}>")


def classes(*names: str | None, **switched: object) -> str:
    """A class list: `classes("fence", ruined=True)`."""
    return " ".join([*filter(None, names), *(name for name, on in switched.items() if on)])


def flag(value: object) -> str:
    """A truth value as ARIA and the page hooks spell it."""
    return "true" if value else "false"


def part(element: Markup) -> Markup:
    """One element that is patched by itself, and only when it differs. A part holds no other."""
    return Markup(f"{PART}{element}{PART}")
