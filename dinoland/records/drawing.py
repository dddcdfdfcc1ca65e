"""A player's own dinosaur. It is numbers, in a picture's units."""

from typing import NamedTuple

from dinoland.rules.grid import Cell
from dinoland.rules.shape import Shape, make_shape, oriented

CRAYONS = ("black", "red", "orange", "yellow", "green", "blue", "purple", "pink")
STICKERS = ("eye", "teeth", "horn", "spots")
TOOLS = (*CRAYONS, *STICKERS)
PARTS = ("skin", "belly", "marks", "shade", "crest", "horn")  # of our outline, as static/art/dinosaurs names them
POSES = 4

Point = tuple[int, int]


class Mark(NamedTuple):
    """A crayon's stroke, or a sticker at its one point."""

    tool: str
    thick: bool
    points: tuple[Point, ...]


class Drawing(NamedTuple):
    face: int
    cells: tuple[Cell, ...]  # of its enclosure, unturned and sorted
    name: str = ""
    outlined: bool = False  # whether our dinosaur lies under the marks
    colours: tuple[str, ...] = ("",) * len(PARTS)  # a crayon for each part, or none
    pages: tuple[tuple[Mark, ...], ...] = ((),) * POSES  # by quarter turns of the enclosure

    @property
    def is_blank(self) -> bool:
        return not (any(self.pages) or (self.outlined and any(self.colours)))

    @property
    def first_pose(self) -> int:
        return next((pose for pose, marks in enumerate(self.pages) if marks), 0)

    def shape(self, pose: int = 0) -> Shape:
        return oriented(make_shape(frozenset(self.cells), {}), pose, False)

    def with_page(self, pose: int, marks: tuple[Mark, ...]) -> "Drawing":
        return self._replace(pages=(*self.pages[:pose], marks, *self.pages[pose + 1 :]))
