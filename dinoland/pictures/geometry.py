"""Where things lie in a picture. A cell is 100 units, and the park's top left corner is the origin."""

from dinoland.rules.grid import SIDES, STEPS, Cell, Edge, Side

UNIT = 100
MARGIN = 66  # round the park, for the gates
WAITING_REACH = 62  # from the middle of the entrance's cell to the visitors who wait at the gate


def middle(cell: Cell, side: Side = "n", reach: int = 0) -> tuple[int, int]:
    """The middle of a cell, or a point `reach` units from it towards a side."""
    across, down = STEPS[side]
    return cell[0] * UNIT + UNIT // 2 + across * reach, cell[1] * UNIT + UNIT // 2 + down * reach


def moved_to(point: tuple[int, int]) -> str:
    return f"translate({point[0]} {point[1]})"


def pointing(side: Side) -> str:
    """Turns a drawing that points east."""
    return f"rotate({90 * (SIDES.index(side) - 1)})"


def clockwise(side: Side, quarters: int = 1) -> Side:
    return SIDES[(SIDES.index(side) + quarters) % 4]


def squares(cells: tuple[Cell, ...] | list[Cell], inset: int = 0) -> str:
    """Path data that covers cells."""
    size = UNIT - 2 * inset
    return "".join(f"M{x * UNIT + inset} {y * UNIT + inset}h{size}v{size}h-{size}z" for x, y in cells)


def line_through(cells: tuple[Cell, ...]) -> str:
    """Path data from the middle of each cell to that of the next."""
    return "M" + "L".join([f"{x * UNIT + UNIT // 2} {y * UNIT + UNIT // 2}" for x, y in cells]) if cells else ""


def edge_line(edge: Edge) -> str:
    """Path data along one side of a cell."""
    x, y = middle(*edge, UNIT // 2)
    across, down = (step * UNIT // 2 for step in STEPS[clockwise(edge[1])])
    return f"M{x - across} {y - down}L{x + across} {y + down}"


def ems(text: str) -> float:
    """For the widest bold face that a system is likely to have."""
    return sum(1.05 if sign in "MWmw" or sign > "\u2000" else 0.8 if sign.isupper() else 0.66 for sign in text)
