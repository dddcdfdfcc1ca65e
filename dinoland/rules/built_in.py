"""The built-in sheets. Their sizes, shapes, fences and die faces are ours, not the designer's."""

from dinoland.rules.diagram import read_diagram
from dinoland.rules.grid import Grid, parse_cell
from dinoland.rules.sheet import Sheet, Species

_DIAGRAMS = {
    "Velociraptor": """
        +3+1+
        3# #1
        +3+ +
          3#1
          +1+""",
    "Stegosaurus": """
          +2+
          2#2
        +2+ +2+
        1# # #1
        +1+1+1+""",
    "Triceratops": """
        +1+1+
        3# #1
        + + +1+
        3# # #1
        +2+2+2+""",
    "Pterodactyl": """
        +3+1+1+
        3# # #1
        + +2+2+
        1#2
        + +
        1#2
        +1+""",
    "Brachiosaurus": """
        +2+
        2#2
        + +
        2#1
        + +
        2#1
        + +1+
        1# #1
        +1+1+""",
    "T. rex": """
        +3+3+
        3# #1
        +3+ +1+
          3# #1
          + +1+
          3#1
          +1+""",
}

PARK_1 = Sheet(
    name="park-1",
    grid=Grid(7, 8),
    centre=(parse_cell("d4"), parse_cell("d5")),
    gates=None,
    may_mirror=True,
    species=tuple(
        Species(name, read_diagram(diagram.splitlines(), face))
        for face, (name, diagram) in enumerate(_DIAGRAMS.items(), 1)
    ),
)

# A code names a sheet by its place here, so a new one goes at the end. Its name is its id, and goes into its deals.
BUILT_IN = [PARK_1]
DEFAULT_SHEET = PARK_1  # what a link means when it names none, for ever
