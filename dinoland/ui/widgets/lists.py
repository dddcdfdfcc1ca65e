"""Lists of places to go."""

from collections.abc import Iterable

from markupsafe import Markup

from dinoland.pictures.markup import tag
from dinoland.pictures.tokens import icon
from dinoland.words.voice import Voice


def entry(address: str, picture: str, label: str, note: str = "") -> Markup:
    """`picture` is an icon's name, or a drawing."""
    words = tag("span", label, " ", tag("small", note) if note else None)
    drawing = picture if isinstance(picture, Markup) else icon(picture)
    return tag("a", drawing, words, icon("next"), href=address, class_="entry")


def entries(links: Iterable[Markup]) -> Markup:
    return tag("ul", (tag("li", link) for link in links), class_="entries")


def played_before(say: Voice) -> Markup:
    """A table may hold the player's own results, from a phone or a browser that they no longer have."""
    return entries([entry("#me", "friends", say("move.played-before"), say("me.find-yourself"))])
