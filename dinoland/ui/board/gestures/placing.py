"""The enclosure in hand."""

from functools import lru_cache
from math import floor
from typing import NamedTuple

from dinoland.rules.grid import STEPS, Cell, Grid, Side, beside
from dinoland.rules.park import Park, Placement, cuts_gates_off, enclosure, placement_fault
from dinoland.rules.shape import Shape, oriented
from dinoland.rules.sheet import Sheet
from dinoland.ui.core.events import Pointer

_DRAG_START = 0.45  # cells of travel before a press is a drag
_ABOVE_FINGER = 0.5  # cells between a dragged enclosure and the fingertip
# How far turning may push the first enclosure, to keep it on a star. The least push comes first.
PUSHES = sorted(((x, y) for y in range(-2, 3) for x in range(-2, 3)), key=lambda push: push[0] ** 2 + push[1] ** 2)


def cell_under(pointer: Pointer) -> Cell:
    return floor(pointer.x), floor(pointer.y)


def has_travelled(pressed: Pointer, pointer: Pointer) -> bool:
    """Whether a press has become a drag."""
    return max(abs(pointer.x - pressed.x), abs(pointer.y - pressed.y)) >= _DRAG_START


def handle(shape: Shape) -> Cell:
    """The cell that goes where the player taps: the one nearest the shape's middle."""
    width, height = shape.width, shape.height
    return min(shape.cells, key=lambda cell: (2 * cell[0] + 1 - width) ** 2 + (2 * cell[1] + 1 - height) ** 2)


def _inside(grid: Grid, shape: Shape, at: Cell) -> Cell:
    return max(0, min(at[0], grid.width - shape.width)), max(0, min(at[1], grid.height - shape.height))


@lru_cache(maxsize=16)
def _placement(sheet: Sheet, face: int, turns: int, mirrored: bool, middle: Cell, push: Cell) -> Placement:
    """Every part of a view asks for it, so it is worked out once."""
    shape = oriented(sheet.shape(face), turns, mirrored)
    left, top = _inside(sheet.grid, shape, ((middle[0] - shape.width) // 2, (middle[1] - shape.height) // 2))
    return Placement(face, _inside(sheet.grid, shape, (left + push[0], top + push[1])), turns, mirrored)


class Placing(NamedTuple):
    sheet: Sheet
    face: int
    turns: int = 0
    mirrored: bool = False
    # In half cells. Turning leaves it alone, so four turns come back to the start even beside a wall.
    middle: tuple[int, int] | None = None
    put_down: bool = False  # False while it only follows a hovering mouse
    pressed: Pointer | None = None
    grip: Cell | None = None  # the cell of the shape that a press took hold of
    dragging: bool = False
    park: Park | None = None  # the one that it is helped to fit. A pupil's paper is copied with no help.
    push: tuple[int, int] = (0, 0)  # in cells, from where `middle` alone would put it

    @property
    def shape(self) -> Shape:
        return oriented(self.sheet.shape(self.face), self.turns, self.mirrored)

    @property
    def appearance(self) -> object:
        """All that the player can see of it."""
        return self.turns, self.mirrored, self.placement, self.put_down

    @property
    def hovering(self) -> bool:
        return self.middle is not None and not self.put_down

    @property
    def placement(self) -> Placement | None:
        return self.middle and _placement(self.sheet, self.face, self.turns, self.mirrored, self.middle, self.push)

    @property
    def near_misses(self) -> list[tuple[int, int]]:
        """The steps by which a tap may be one cell off. Those that still cover the tapped cell come first."""
        (x, y), cells = handle(self.shape), self.shape.cells
        return sorted(STEPS.values(), key=lambda step: (x - step[0], y - step[1]) not in cells)

    @property
    def cursor(self) -> Cell | None:
        """The cell that a tap would have put it on."""
        if not (placement := self.placement):
            return None
        across, down = handle(self.shape)
        return placement.at[0] + across, placement.at[1] + down

    def _with_corner(self, at: Cell) -> "Placing":
        left, top = _inside(self.sheet.grid, self.shape, at)
        return self._replace(middle=(2 * left + self.shape.width, 2 * top + self.shape.height), push=(0, 0))

    def _over(self, cell: Cell, grip: Cell | None = None) -> "Placing":
        across, down = grip or handle(self.shape)
        return self._with_corner((cell[0] - across, cell[1] - down))

    def _fits(self) -> bool:
        return bool(self.park and self.placement and not placement_fault(self.park, self.placement))

    def _near(self, cell: Cell) -> "Placing":
        """Over `cell`, or one cell off if only that is legal. A place that leaves the gates joined is preferred."""
        over, park = self._over(cell), self.park
        if not (park and (placement := over.placement)) or over._fits():
            return over
        left, top = placement.at
        moved = (over._with_corner((left + across, top + down)) for across, down in self.near_misses)
        legal = (one for one in moved if one._fits())
        return min(legal, key=lambda one: cuts_gates_off(park, one.placement or placement), default=over)

    def tap(self, cell: Cell) -> "Placing":
        return self._near(cell)._replace(put_down=True)

    def put(self, placement: Placement) -> "Placing":
        lying = Placing(self.sheet, self.face, placement.turns, placement.mirrored, put_down=True, park=self.park)
        return lying._with_corner(placement.at)

    def _lying(self, turns: int, mirrored: bool) -> "Placing":
        turned = self._replace(turns=turns % 4, mirrored=mirrored, grip=None, push=(0, 0))
        if not (self.park and not self.park.placements and self._fits()):
            return turned
        return next((one for push in PUSHES if (one := turned._replace(push=push))._fits()), turned)

    def turn(self) -> "Placing":
        return self._lying(self.turns + 1, self.mirrored)

    def mirror(self) -> "Placing":
        """Left to right as it lies now, though a placement mirrors before it turns."""
        return self._lying(-self.turns, not self.mirrored) if self.sheet.may_mirror else self

    def nudge(self, side: Side) -> "Placing":
        if not (placement := self.placement):
            return self.tap(self.sheet.centre[0])
        return self._with_corner(beside(placement.at, side))._replace(put_down=True)

    def lift(self) -> "Placing":
        return Placing(self.sheet, self.face, self.turns, self.mirrored, park=self.park)

    def covers(self, cell: Cell) -> bool:
        """Once it has been put down."""
        return bool(self.put_down and self.placement and cell in enclosure(self.sheet, self.placement).cells)

    def point(self, pointer: Pointer) -> "Placing":
        cell = cell_under(pointer)
        in_park = self.sheet.grid.holds(cell)
        if pointer.kind in ("hover", "leave"):
            if self.put_down:
                return self
            return self._near(cell) if in_park and pointer.kind == "hover" else self.lift()
        if pointer.kind == "down":
            return self._press(pointer)
        if not self.pressed:
            return self
        if pointer.kind == "drag":
            return self._drag(pointer, self.pressed)
        lifted = self
        if pointer.kind == "up" and (self.dragging or self.grip) and self.cursor:
            lifted = self.tap(self.cursor if self.dragging else cell_under(self.pressed))
        return lifted._replace(pressed=None, grip=None, dragging=False)

    def _press(self, pointer: Pointer) -> "Placing":
        cell, placement = cell_under(pointer), self.placement
        pressed = self._replace(pressed=pointer, grip=None, dragging=False)
        if placement and self.covers(cell):
            return pressed._replace(grip=(cell[0] - placement.at[0], cell[1] - placement.at[1]))
        return pressed.tap(cell) if self.sheet.grid.holds(cell) else pressed

    def _drag(self, pointer: Pointer, pressed: Pointer) -> "Placing":
        if not (self.dragging or has_travelled(pressed, pointer)):
            return self
        dragged = self._replace(dragging=True, put_down=True)
        if self.grip or not pointer.touch:  # What has been taken hold of where it lay must not jump.
            return dragged._over(cell_under(pointer), self.grip)
        left, top = pointer.x - self.shape.width / 2, pointer.y - _ABOVE_FINGER - self.shape.height
        return dragged._with_corner((floor(left + 0.5), floor(top + 0.5)))
