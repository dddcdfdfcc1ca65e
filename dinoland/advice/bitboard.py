"""A park as integers with one bit for each cell.

A spare column and two spare rows keep a shift from wrapping round. A corner of the grid has the bit of the cell to its
lower right. A set of *looks* is four such planes in one integer, by heading: a visitor in this cell, facing that way.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from dinoland.rules.grid import OPPOSITE, SIDES, Cell, Gate, Gates, Grid, Side, beside
from dinoland.rules.park import Park, Placement
from dinoland.rules.shape import DASHED, SOLID, WAVY, Shape, oriented
from dinoland.rules.sheet import Sheet

# The corner at which a side of a cell starts, going clockwise round the cell.
_FIRST_CORNER = {"n": (0, 0), "e": (1, 0), "s": (1, 1), "w": (0, 1)}


def index_of(grid: Grid, cell: Cell) -> int:
    return (cell[1] + 1) * (grid.width + 1) + cell[0]


def cell_at(grid: Grid, index: int) -> Cell:
    row, column = divmod(index, grid.width + 1)
    return column, row - 1


def plane_size(grid: Grid) -> int:
    return (grid.height + 2) * (grid.width + 1)


def look_index(grid: Grid, cell: Cell, side: Side) -> int:
    return SIDES.index(side) * plane_size(grid) + index_of(grid, cell)


def indices(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def bits_of(grid: Grid, cells: Iterable[Cell]) -> int:
    stride = grid.width + 1
    return sum([1 << (y + 1) * stride + x for x, y in cells])


def cells_in(grid: Grid, bits: int) -> frozenset[Cell]:
    return frozenset(cell_at(grid, index) for index in indices(bits))


class Board(NamedTuple):
    """An empty park with its gates."""

    grid: Grid
    gates: Gates
    stride: int
    plane: int
    cells: int
    entrance: int
    exit: int
    first_look: int  # in from the entrance
    left_wall: int  # the corners of the border that every route leaves on its left
    right_wall: int


@lru_cache(maxsize=8)
def _border(grid: Grid) -> list[int]:
    """The bit of each corner on the border, clockwise."""
    width, height = grid
    corners = [(x, 0) for x in range(width)] + [(width, y) for y in range(height)]
    corners += [(width - x, height - y) for x, y in corners]
    return [1 << index_of(grid, corner) for corner in corners]


def _corner_after(grid: Grid, gate: Gate) -> int:
    (x, y), (across, down) = gate.cell, _FIRST_CORNER[gate.side]
    return _border(grid).index(1 << index_of(grid, (x + across, y + down))) + 1


@lru_cache(maxsize=16)
def board_of(grid: Grid, gates: Gates) -> Board:
    stride, border = grid.width + 1, _border(grid)
    start, end = (_corner_after(grid, gate) for gate in gates)
    left_wall = sum(border[start:end] if start < end else border[start:] + border[:end])
    return Board(
        grid,
        gates,
        stride,
        plane_size(grid),
        cells=sum(((1 << grid.width) - 1) << stride * (row + 1) for row in range(grid.height)),
        entrance=1 << index_of(grid, gates.entrance.cell),
        exit=1 << index_of(grid, gates.exit.cell),
        first_look=1 << look_index(grid, gates.entrance.cell, OPPOSITE[gates.entrance.side]),
        left_wall=left_wall,
        right_wall=sum(border) - left_wall,
    )


class Piece(NamedTuple):
    """A placement in bits."""

    placement: Placement
    cells: int
    corners: int
    solid: int  # the looks that meet each kind of fence
    dashed: int
    wavy: int
    out_through_dashed: int  # the looks from inside, which meet whatever fence touches this one
    out_through_wavy: int


@lru_cache(maxsize=128)
def _bits_at_origin(grid: Grid, shape: Shape, turns: int, mirrored: bool) -> tuple[int, ...]:
    turned, stride = oriented(shape, turns, mirrored), grid.width + 1
    cells = sum(1 << index_of(grid, cell) for cell in turned.cells)
    inward, outward = [0] * 4, [0] * 4
    for (cell, side), fence in turned.fences:
        inward[fence] |= 1 << look_index(grid, beside(cell, side), OPPOSITE[side])
        outward[fence] |= 1 << look_index(grid, cell, side)
    corners = cells | cells << 1 | cells << stride | cells << stride + 1
    return cells, corners, inward[SOLID], inward[DASHED], inward[WAVY], outward[DASHED], outward[WAVY]


def piece_of(sheet: Sheet, placement: Placement) -> Piece:
    face, (left, top), turns, mirrored = placement
    shift = top * (sheet.grid.width + 1) + left
    return Piece(
        placement, *[bits << shift for bits in _bits_at_origin(sheet.grid, sheet.shape(face), turns, mirrored)]
    )


class Bitboard(NamedTuple):
    """A park in bits. An enclosure that touches a wall, if only at a corner, becomes part of that wall."""

    board: Board
    pieces: tuple[Piece, ...]
    empty: int
    left_wall: int
    right_wall: int
    islands: tuple[int, ...]  # the corners of each group of enclosures that touches neither wall
    solid: int  # the looks that score, so none at a ruined enclosure
    dashed: int
    wavy: int
    any_wavy: int  # ruined or not

    @property
    def joined(self) -> bool:
        """Whether a route joins the gates, which is so until the two walls meet."""
        return not self.left_wall & self.right_wall

    def is_ruined_by(self, piece: Piece) -> bool:
        """Whether building this would ruin an enclosure, itself included."""
        return bool(piece.out_through_wavy & self.dashed or piece.out_through_dashed & self.any_wavy)

    def with_piece(self, piece: Piece) -> "Bitboard":
        board, pieces, empty, left, right, islands, solid, dashed, wavy, any_wavy = self
        group, apart = piece.corners, []
        for island in islands:
            if island & piece.corners:
                group |= island
            else:
                apart.append(island)
        if group & left:
            left |= group
        elif group & right:
            right |= group
        else:
            apart.append(group)
        if piece.out_through_wavy & dashed:
            for victim in pieces:
                if piece.out_through_wavy & victim.dashed:
                    solid, dashed, wavy = solid & ~victim.solid, dashed & ~victim.dashed, wavy & ~victim.wavy
        if not piece.out_through_dashed & any_wavy:
            solid, dashed, wavy = solid | piece.solid, dashed | piece.dashed, wavy | piece.wavy
        empty, any_wavy = empty ^ piece.cells, any_wavy | piece.wavy
        return Bitboard(board, (*pieces, piece), empty, left, right, tuple(apart), solid, dashed, wavy, any_wavy)

    def turned_round(self) -> "Bitboard":
        """The bitboard as the spy walks it."""
        entrance, way_out = self.board.gates
        board = board_of(self.board.grid, Gates(way_out, entrance))
        return self._replace(board=board, left_wall=self.right_wall, right_wall=self.left_wall)

    def points(self, looks: int) -> int:
        solid, dashed, wavy = looks & self.solid, looks & self.dashed, looks & self.wavy
        return SOLID * solid.bit_count() + DASHED * dashed.bit_count() + WAVY * wavy.bit_count()


@lru_cache(maxsize=16)
def bitboard_of(park: Park) -> Bitboard:
    if park.placements:
        before = Park(park.sheet, park.gates, park.placements[:-1])
        return bitboard_of(before).with_piece(piece_of(park.sheet, park.placements[-1]))
    board = board_of(park.sheet.grid, park.gates)
    return Bitboard(board, (), board.cells, board.left_wall, board.right_wall, (), 0, 0, 0, 0)
