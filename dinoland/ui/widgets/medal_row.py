"""The four medals, each with a few words."""

from collections.abc import Callable

from markupsafe import Markup

from dinoland.match.medals import MEDALS
from dinoland.pictures.markup import tag
from dinoland.pictures.tokens import medal
from dinoland.words.voice import Voice


def medal_row(say: Voice, words: Callable[[str], str]) -> Markup:
    medals = (tag("li", medal(name, say(f"medal.{name}")), tag("b", words(name))) for name in MEDALS)
    return tag("ul", medals, class_="medals")
