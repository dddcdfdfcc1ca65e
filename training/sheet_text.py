"""Park-1 as the numbers that `read_sheet` in park.hpp expects."""

from collections.abc import Iterator

from dinoland.advice.bitboard import board_of, index_of, plane_size
from dinoland.advice.kit import Outline, kit_of
from dinoland.rules.built_in import PARK_1
from dinoland.rules.grid import OPPOSITE, SIDES, Gates, distance
from dinoland.rules.sheet import FACES

GRID = PARK_1.grid
_SPARE_ROW = GRID.width + 1
_CELLS = sum(1 << index_of(GRID, cell) for cell in GRID.cells())
_DEALT_DISTANCE = 5


def _cells(bits: int) -> int:
    return (bits & _CELLS) >> _SPARE_ROW


def _corners(bits: int) -> tuple[int, int]:
    high, low = divmod(bits >> _SPARE_ROW, 1 << 64)
    return low, high


def _boards() -> Iterator[list[int]]:
    """Only those entered in the top left quarter, since the others are their reflections."""
    places = GRID.gates()
    for gates in (Gates(one, other) for one in places for other in places if one.cell != other.cell):
        if 2 * gates.entrance.cell[0] < GRID.width and 2 * gates.entrance.cell[1] < GRID.height:
            board, numbers = board_of(GRID, gates), []
            for gate in gates:
                numbers += [
                    _cells(1 << index_of(GRID, gate.cell)),
                    SIDES.index(OPPOSITE[gate.side]),
                    places.index(gate),
                ]
            dealt = distance(gates.entrance.cell, gates.exit.cell) >= _DEALT_DISTANCE
            yield [*numbers, *_corners(board.left_wall), *_corners(board.right_wall), int(dealt)]


def _origins(outline: Outline) -> int:
    starts = (index_of(GRID, cell) for cell in GRID.cells())
    return sum(1 << start for start in starts if all(_CELLS >> start + offset & 1 for offset in outline))


def _numbers() -> Iterator[int]:
    kit, boards = kit_of(PARK_1), list(_boards())
    yield from (_cells(kit.centre), len(boards))
    for board in boards:
        yield from board
    for face in FACES:
        yield len(kit.pieces(face))
        for _, cells, corners, *looks in kit.pieces(face):
            yield from (_cells(cells), *_corners(corners))
            yield from (_cells(one >> heading * plane_size(GRID)) for one in looks for heading in range(4))
        yield len(kit.outlines[face])
        for outline in kit.outlines[face]:
            yield from (_cells(_origins(outline)), len(outline), *outline)


def sheet_text() -> str:
    return " ".join(map(str, _numbers()))
