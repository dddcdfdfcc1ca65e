"""Sheets that stretch the rules, to play and print."""

from dinoland.rules.built_in import PARK_1
from dinoland.rules.grid import Gates, Grid, parse_cell, parse_gate
from dinoland.rules.shape import make_shape, outer_edges
from dinoland.rules.sheet import Species, checked


def shape(drawing):
    """Rows of `#` and `.`, separated by spaces. The three kinds of fence take turns."""
    cells = frozenset((x, y) for y, row in enumerate(drawing.split()) for x, mark in enumerate(row) if mark == "#")
    return make_shape(cells, {edge: 1 + index % 3 for index, edge in enumerate(outer_edges(cells))})


def cast(*drawings):
    return tuple(Species(f"Dino {face}", shape(drawing)) for face, drawing in enumerate(drawings, 1))


def gates(names):
    return Gates(*map(parse_gate, names.split()))


def sheet(name, **changes):
    if "centre" in changes:
        changes["centre"] = tuple(sorted(map(parse_cell, changes["centre"].split())))
    return checked(PARK_1._replace(name=name, **changes))


SMALLEST = sheet("Smallest", grid=Grid(3, 3), centre="b2", species=cast(*"######"))
OPEN = sheet("Open", grid=Grid(12, 12), centre="f6 g7", species=cast("#", "##", "#", "## #.", "#", "##"))
LARGE = sheet("Large", grid=Grid(12, 12), centre="f6 g7")
UNMIRRORED = sheet("Unmirrored", may_mirror=False)
FIXED = sheet("Fixed", gates=gates("a2w g7e"))
HOLED = sheet("Holed", grid=Grid(8, 8), species=cast("### #.# ###", "##", "###", "## .#", "#", "## ##"))
# Only the single cell can be built first: every other shape would have to cover a gate to reach the corner.
CORNERED = sheet("Cornered", centre="a1", gates=gates("b1n a2w"), species=cast("#", "##", "###", "## #.", "##", "###"))
ODD_SHEETS = (SMALLEST, OPEN, UNMIRRORED, FIXED, HOLED, CORNERED)


def gates_on(tab):
    return tab.values("data-entrance") + tab.values("data-exit")
