"""The list of the other sheets that this browser keeps."""

from collections.abc import Mapping

from markupsafe import Markup

from dinoland.pictures.markup import tag
from dinoland.pictures.paper import pattern
from dinoland.rules.grid import Grid
from dinoland.rules.sheet import FACES, Sheet
from dinoland.ui.core.actions import Action
from dinoland.ui.paper.editor.actions import EditorAction
from dinoland.ui.widgets.controls import button, picture_button, row
from dinoland.ui.widgets.frames import card, question_card
from dinoland.words.names import isolated
from dinoland.words.voice import Voice


def _shapes(sheet: Sheet) -> Markup:
    """Most sheets keep the name that they start with, so only their shapes tell them apart."""
    shapes = {face: sheet.shape(face) for face in FACES if sheet.shape(face).cells}
    small = (pattern(sheet, face, 0, False, Grid(shape.width, shape.height)) for face, shape in shapes.items())
    return tag("span", small, class_="shapes")


def shelf_card(say: Voice, sheets: Mapping[str, Sheet], removing: str) -> Markup | None:
    """`sheets` are by code, and `removing` is the code of one that a question is open about."""

    def listed(code: str, sheet: Sheet) -> Markup:
        name = isolated(sheet.name) or say("editor.no-name")
        if code == removing:
            yes = button(EditorAction.REMOVE_SHEET, say("common.remove"), "bin", value=code)
            return question_card(say, say("editor.ask-remove", name=name), yes)
        words = tag("span", name, " ", tag("small", f"{sheet.grid.width} × {sheet.grid.height}"), _shapes(sheet))
        return row(
            picture_button(EditorAction.TAKE_UP, code, "entry", words),
            button(Action.ASK, say("editor.remove", name=name), "bin", "bare", value=code),
            style="listed",
        )

    rows = tag("ul", (tag("li", listed(code, sheet)) for code, sheet in sheets.items()), class_="entries")
    return card(say("editor.others"), rows, style="shelf") if sheets else None
