"""Lists of places to go."""

from collections.abc import Iterable

from markupsafe import Markup

from dinoland.pictures.markup import tag
from dinoland.pictures.tokens import icon


def entry(address: str, icon_name: str, label: str, note: str = "") -> Markup:
    words = tag("span", label, " ", tag("small", note) if note else None)
    return tag("a", icon(icon_name), words, icon("next"), href=address, class_="entry")


def entries(links: Iterable[Markup]) -> Markup:
    return tag("ul", (tag("li", link) for link in links), class_="entries")
