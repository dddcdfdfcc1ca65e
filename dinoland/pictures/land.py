"""The park before anything is built: lawn, wall, centre and gates."""

from functools import lru_cache

from markupsafe import Markup

from dinoland.pictures.geometry import MARGIN, UNIT, middle, moved_to, pointing, squares
from dinoland.pictures.markup import Value, join, tag
from dinoland.rules.grid import COLUMNS, OPPOSITE, Cell, Gate, Grid

_STAR = "M0-27 8-9 27-7 13 6 17 25 0 15-17 25-13 6-27-7-8-9z"
_ARROW = "M-16-7h14v-11l20 18-20 18v-11h-14z"


def view_box(grid: Grid) -> str:
    return f"{-MARGIN} {-MARGIN} {grid.width * UNIT + 2 * MARGIN} {grid.height * UNIT + 2 * MARGIN}"


def _scatter(cell: Cell) -> Markup | None:
    """A tuft or a flower in a corner of some cells, where no trail runs. It is the same on every visit."""
    pick = (cell[0] * 7 + cell[1] * 13 + cell[0] * cell[1] * 5) % 11
    x, y = middle(cell)
    if pick > 3:
        return None
    kind = "flower" if pick == 0 else "tuft"
    return tag("use", href=f"#{kind}", class_=kind, x=x + (36 if pick > 1 else -36), y=y + (-34 if pick % 2 else 38))


@lru_cache(maxsize=8)
def lawn(grid: Grid) -> Markup:
    width, height = grid.width * UNIT, grid.height * UNIT
    lines = [f"M{x} 0v{height}" for x in range(UNIT, width, UNIT)] + [
        f"M0 {y}h{width}" for y in range(UNIT, height, UNIT)
    ]
    corners = [
        (-32, -30, "bush"),
        (width + 32, -30, "fern"),
        (-32, height + 32, "fern"),
        (width + 32, height + 32, "bush"),
    ]
    return tag(
        "g",
        tag("rect", class_="wall", x=-5, y=-5, width=width + 10, height=height + 10, rx=10),
        tag("path", class_="mown", d=squares([(x, y) for x, y in grid.cells() if (x + y) % 2])),
        tag("path", class_="grid-lines", d="".join(lines)),
        map(_scatter, grid.cells()),
        (tag("use", href=f"#{plant}", class_="plant", x=x, y=y) for x, y, plant in corners),
        (tag("text", COLUMNS[x], class_="rank", x=middle((x, 0))[0], y=-24) for x in range(grid.width)),
        (tag("text", y + 1, class_="rank", x=-32, y=middle((0, y))[1] + 9) for y in range(grid.height)),
        class_="lawn",
    )


@lru_cache(maxsize=8)
def centre_stars(cells: tuple[Cell, ...]) -> Markup:
    return join(tag("path", class_="star", d=_STAR, transform=moved_to(middle(cell))) for cell in cells)


@lru_cache(maxsize=32)
def gate_path(gate: Gate, entrance: bool) -> Markup:
    """The gravel through a gate, with an arrow for the way it is used. It lies under the trail."""
    (x, y), (far_x, far_y) = middle(gate.cell), middle(*gate, UNIT - 14)
    line = f"M{far_x} {far_y}L{x} {y}"
    way = OPPOSITE[gate.side] if entrance else gate.side
    return join(
        tag("path", class_="kerb", d=line),
        tag("path", class_="gravel", d=line),
        tag("path", class_="way-in" if entrance else "way-out", d=_ARROW, transform=moved_to((x, y)) + pointing(way)),
    )


def gate_arch(gate: Gate, entrance: bool, **attributes: Value) -> Markup:
    reach, scale = (74, 1) if gate.side in "ew" else (77, 1.12)
    place = f"{moved_to(middle(*gate, reach))}scale({scale})"
    return tag("use", href="#gate-in" if entrance else "#gate-out", class_="gate", transform=place, **attributes)
