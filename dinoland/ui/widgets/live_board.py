"""The board that takes input. To a screen reader it is a grid of named cells."""

from functools import lru_cache

from markupsafe import Markup

from dinoland.pictures.geometry import UNIT
from dinoland.pictures.land import view_box
from dinoland.pictures.layers import layer
from dinoland.pictures.marks import frames
from dinoland.pictures.markup import Child, named, tag
from dinoland.rules.grid import Cell, Grid, cell_name
from dinoland.rules.park import Park
from dinoland.rules.route import Route
from dinoland.words.spoken import cell_labels, on_route
from dinoland.words.voice import Voice


@lru_cache(maxsize=256)
def _cell(cell: Cell, label: str) -> Markup:
    name, box = cell_name(cell), {"x": cell[0] * UNIT, "y": cell[1] * UNIT, "width": UNIT, "height": UNIT}
    return tag("rect", id=f"cell-{name}", data_cell=name, role="gridcell", aria_label=label, **box)


@lru_cache(maxsize=64)
def _row(y: int, labels: tuple[str, ...]) -> Markup:
    return tag("g", (_cell((x, y), label) for x, label in enumerate(labels)), role="row", class_="cells")


@lru_cache(maxsize=4)
def cell_rows(say: Voice, grid: Grid, park: Park | None = None, route: Route = ()) -> Markup:
    labels = dict(cell_labels(say, park)) if park else {cell: cell_name(cell) for cell in grid.cells()}
    labels.update({cell: on_route(say, labels[cell], step) for step, cell in enumerate(route)})
    return Markup().join(_row(y, tuple(labels[x, y] for x in range(grid.width))) for y in range(grid.height))


def cell_grid(say: Voice, grid: Grid, rows: Markup, cursor: Cell | None) -> Markup:
    """`cursor` is the cell that a screen reader is on."""
    cells = tag(
        "svg",
        rows,
        id="board",
        data_board=True,
        viewBox=view_box(grid),
        class_="layer",
        role="grid",
        tabindex=0,
        aria_label=say("game.park"),
        aria_describedby="spoken",
        aria_activedescendant=f"cell-{cell_name(cursor)}" if cursor and grid.holds(cursor) else None,
    )
    return named("cells", cells)


def live_board(
    say: Voice, grid: Grid, rows: Markup, *drawing: Child, cursor: Cell | None = None, exploring: bool = False
) -> Markup:
    """`drawing` is its layers. The `cursor` is drawn only while `exploring`."""
    ring = layer(grid, "cursor", frames((cursor,), "cursor")) if cursor and exploring else None
    pictures = tag("div", drawing, ring, class_="plot", aria_hidden="true")
    style = f"art park board columns-{grid.width} rows-{grid.height}"
    return tag("div", pictures, cell_grid(say, grid, rows, cursor), class_=style)
