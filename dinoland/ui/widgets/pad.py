"""A picture of a grid with real buttons over its cells or edges, for a finger, a keyboard and a screen reader alike."""

from collections.abc import Callable, Iterable

from markupsafe import Markup

from dinoland.pictures.geometry import UNIT
from dinoland.pictures.markup import Child, Value, flag, tag
from dinoland.rules.grid import Cell, Edge, Gate, Grid, cell_name, gate_name
from dinoland.ui.core.actions import Actions
from dinoland.ui.widgets.controls import picture_button

_RIMS = {"walled": 70, "open": 20}  # in picture units; pad.css has the same two


def _button(action: Actions, value: str, label: str, on: bool, style: str, **attributes: Value) -> Markup:
    return picture_button(
        action, value, style, id=f"pad-{value}", aria_label=label, aria_pressed=flag(on), **attributes
    )


def cell_buttons(action: Actions, grid: Grid, chosen: Iterable[Cell], cursor: Cell) -> dict[Cell, Markup]:
    """Only the one at `cursor` is a stop for Tab: the arrows lead to the rest."""
    on = set(chosen)
    return {
        cell: _button(action, cell_name(cell), cell_name(cell), cell in on, "on-cell", tabindex=-(cell != cursor))
        for cell in grid.cells()
    }


def edge_buttons(
    action: Actions, edges: Iterable[Edge], label: Callable[[Edge], str], on: Callable[[Edge], bool]
) -> dict[Cell, Markup]:
    buttons: dict[Cell, Markup] = {}
    for edge in edges:
        cell, side = edge
        made = _button(action, gate_name(Gate(cell, side)), label(edge), on(edge), f"on-edge side-{side}")
        buttons[cell] = buttons.get(cell, Markup()) + made
    return buttons


def pad(grid: Grid, style: str, drawing: Child, buttons: dict[Cell, Markup], label: str) -> Markup:
    """`style` is `walled` for a park, and `open` for a shape."""
    rim = _RIMS[style]
    width, height = grid.width * UNIT + 2 * rim, grid.height * UNIT + 2 * rim
    picture = tag("svg", drawing, viewBox=f"{-rim} {-rim} {width} {height}", class_="art", aria_hidden="true")
    rows = (tag("div", (tag("div", buttons.get((x, y))) for x in range(grid.width))) for y in range(grid.height))
    # The page's policy forbids inline styles, so the proportions go to the style sheet as a class, in tenths.
    slimness = min(10, round(10 * width / height))
    return tag(
        "div", picture, tag("div", rows), role="group", aria_label=label, class_=f"pad {style} tenths-{slimness}"
    )
