"""The built-in sheet. Its size, shapes, fences and die faces are ours, not the designer's."""

from dinoland.rules.grid import Grid, parse_cell
from dinoland.rules.shape_picture import read_picture
from dinoland.rules.sheet import Sheet, Species

_PICTURES = {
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
        Species(name, read_picture(picture.splitlines(), face))
        for face, (name, picture) in enumerate(_PICTURES.items(), 1)
    ),
)
