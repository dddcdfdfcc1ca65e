"""The two layouts: a board with a panel, and a page to read."""

from functools import lru_cache

from markupsafe import Markup

from dinoland.pictures.markup import Child, classes, join, tag
from dinoland.ui.context import Context
from dinoland.ui.parts.controls import link_button
from dinoland.words import common, playing
from dinoland.words.phrase import Voice


@lru_cache(maxsize=8)
def score_badge(say: Voice, score: int | None, shown: int | None = None) -> Markup:
    """`shown` is a running total, while visitors are still adding up to `score`."""
    text = say(common.LOST) if score is None else minus(score if shown is None else shown)
    hook = "lost" if score is None else score
    return tag("p", tag("small", say(playing.SCORE)), tag("b", text), class_="score", data_score=hook)


def minus(number: int) -> str:
    return str(number).replace("-", "−")


def _title(heading: str) -> Markup:
    """It takes the focus when a screen opens, so that a screen reader says where the player is."""
    return tag("h1", heading, id="heading", tabindex=-1)


def top_bar(
    say: Voice, heading: str, under: Child = None, *tools: Child, menu: str = "#menu", back: str | None = None
) -> Markup:
    """It starts with the way to the menu, or `back` to a game."""
    way_out = (menu, say(common.MENU), "menu") if back is None else (back, say(common.BACK), "back")
    return tag(
        "header",
        link_button(*way_out, "bare"),
        tag("div", _title(heading), tag("p", under), class_="titles"),
        tools,
        class_="top",
    )


def board_frame(top: Markup, stage: Child, *panel: Child, look: str = "") -> Markup:
    return tag(
        "div",
        top,
        tag("div", stage, class_="stage"),
        tag("div", panel, class_="panel"),
        class_=classes("game", look),
    )


def page_frame(context: Context, heading: str, *content: Child, look: str = "") -> Markup:
    back = link_button(context.home, context.say(common.BACK), "back", "bare")
    return tag(
        "div",
        tag("header", back, _title(heading), class_="top"),
        tag("div", content, class_="sheaf"),
        class_=classes("page", look),
    )


def card(heading: str, *content: Child, look: str = "") -> Markup:
    return tag("section", join(tag("h2", heading) if heading else None, content), class_=classes("card", look))
