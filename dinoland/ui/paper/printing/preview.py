"""The preview of a page to print, with its few controls."""

from enum import auto

from markupsafe import Markup

from dinoland.pictures.markup import Child, classes, tag
from dinoland.pictures.tokens import icon
from dinoland.ui.core.actions import Actions
from dinoland.ui.core.context import Context
from dinoland.ui.widgets.controls import button
from dinoland.ui.widgets.frames import card, page_frame


class PrintAction(Actions):
    PRINT = auto()
    COPIES = auto()
    GATES = auto()
    USE_SEED = auto()
    ROUTE = auto()


def preview(context: Context, heading: str, pages: list[Markup], warning: str, *controls: Child) -> Markup:
    say = context.say
    go = button(PrintAction.PRINT, say("print.print"), "print", "primary")
    warned = tag("p", icon("warning"), warning, role="status", class_="row fine careful") if warning else None
    panel = card("", warned, go, tag("p", say("print.fits"), class_="aside"), controls, style="print-controls")
    slots = (tag("div", page, class_="slot") for page in pages)
    paper = tag("section", slots, class_=classes("paper", halved=len(pages) > 1), aria_label=say("print.preview"))
    return page_frame(context, heading, panel, tag("div", paper, class_="desk"), style="printing")
