"""What the network is told about a park on sheet park-1. training/features.hpp must agree.

Each input has a row of weights. The rows know only parks entered in the top left quarter, so others are reflected.
"""

from typing import NamedTuple

from dinoland.advice.bitboard import Bitboard, index_of
from dinoland.advice.kit import Kit
from dinoland.advice.rival.outlook import Outlook
from dinoland.advice.rival.places import count_room, room_bucket
from dinoland.advice.route.lanes import Lanes, abreast, ceiling, lanes_of, standpoints
from dinoland.rules.built_in import PARK_1
from dinoland.rules.grid import OPPOSITE, SIDES, Cell, Gate, Gates, Side
from dinoland.rules.shape import DASHED, SOLID, WAVY
from dinoland.rules.sheet import FACES, ROUNDS

_GRID = PARK_1.grid
_CELLS = _GRID.width * _GRID.height
_INNER_CORNERS = (_GRID.width - 1) * (_GRID.height - 1)
_GATES = 2 * (_GRID.width + _GRID.height)
_BUCKETS, _TALLIES, _MODES = 8, 7, 3
_FAIR, _SPIED, _FORESEEN = range(_MODES)

_BUILT_ROW = 0
_UNREACHED_ROW = _BUILT_ROW + _CELLS
_BY_WAVY_ROW = _UNREACHED_ROW + _CELLS
_LOOK_ROW = _BY_WAVY_ROW + _CELLS
_LEFT_ROW = _LOOK_ROW + 4 * _CELLS
_RIGHT_ROW = _LEFT_ROW + _INNER_CORNERS
_GATE_ROW = _RIGHT_ROW + _INNER_CORNERS
_HEAD_ROW = _GATE_ROW + 2 * _GATES
_ROOM_ROW = _HEAD_ROW + _MODES * (ROUNDS - 1)
_TWICE_ROW = _ROOM_ROW + len(FACES) * 3 * 2 * _BUCKETS
_TALLY_ROW = _TWICE_ROW + len(FACES)

Input = tuple[int, int]  # a row, and how much of it


class Features(NamedTuple):
    head: int  # which of the network's outputs applies
    planes: int  # bits whose meanings `plane_inputs` gives
    others: list[Input]


class _Reflection(NamedTuple):
    across: bool
    down: bool

    def cell(self, cell: Cell) -> Cell:
        x, y = cell
        return _GRID.width - 1 - x if self.across else x, _GRID.height - 1 - y if self.down else y

    def side(self, side: Side) -> Side:
        return OPPOSITE[side] if (self.across if side in "ew" else self.down) else side

    def cell_number(self, cell: Cell) -> int:
        x, y = self.cell(cell)
        return y * _GRID.width + x

    def inner_corner_number(self, corner: Cell) -> int:
        x, y = self.cell(corner)
        return (y + self.down - 1) * (_GRID.width - 1) + x + self.across - 1


def _reflection(gates: Gates) -> _Reflection:
    x, y = gates.entrance.cell
    return _Reflection(2 * x >= _GRID.width, 2 * y >= _GRID.height)


def gate_inputs(gates: Gates) -> list[Input]:
    reflect = _reflection(gates)
    entrance, way_out = (_GRID.gates().index(Gate(reflect.cell(cell), reflect.side(side))) for cell, side in gates)
    return [(_GATE_ROW + entrance, 1), (_GATE_ROW + _GATES + way_out, 1)]


def plane_inputs(gates: Gates, plane: int) -> dict[int, Input]:
    """The input that each bit of `Features.planes` stands for."""
    reflect, cells = _reflection(gates), _GRID.cells()
    cell_planes = [(_BUILT_ROW, 1), (_UNREACHED_ROW, 1), (_BY_WAVY_ROW, 1)]
    for fence in SOLID, DASHED, WAVY:
        cell_planes += [(_LOOK_ROW + SIDES.index(reflect.side(side)) * _CELLS, fence) for side in SIDES]
    planes = [{cell: (row + reflect.cell_number(cell), amount) for cell in cells} for row, amount in cell_planes]
    # In a single mirror, left is right.
    for row in (_LEFT_ROW, _RIGHT_ROW) if reflect.across == reflect.down else (_RIGHT_ROW, _LEFT_ROW):
        planes.append({(x, y): (row + reflect.inner_corner_number((x, y)), 1) for x, y in cells if x and y})
    return {n * plane + index_of(_GRID, cell): one for n, inputs in enumerate(planes) for cell, one in inputs.items()}


def _planes(bitboard: Bitboard, lanes: Lanes) -> int:
    plane, empty, looks = bitboard.board.plane, bitboard.empty, lanes.looks
    planes = bitboard.right_wall << plane | bitboard.left_wall
    for fences in bitboard.wavy, bitboard.dashed, bitboard.solid:
        planes = planes << 4 * plane | looks & fences
    for cells in empty & standpoints(bitboard, bitboard.any_wavy), empty & ~lanes.reached, bitboard.board.cells ^ empty:
        planes = planes << plane | cells
    return planes


def _tallies(row: int, bitboard: Bitboard, lanes: Lanes) -> list[Input]:
    looks = lanes.looks
    steps = lanes.north.bit_count() + lanes.east.bit_count() + lanes.south.bit_count() + lanes.west.bit_count()
    return [
        (row, (looks & bitboard.solid).bit_count()),
        (row + 1, (looks & bitboard.dashed).bit_count()),
        (row + 2, (looks & bitboard.wavy).bit_count()),
        (row + 3, bitboard.points(abreast(bitboard, lanes))),
        (row + 4, ceiling(bitboard, lanes)),
        (row + 5, lanes.reached.bit_count()),
        (row + 6, steps // 4),
    ]


def _room(kit: Kit, bitboard: Bitboard, lanes: Lanes, outlook: Outlook) -> list[Input]:
    faces, due, inputs = outlook.possible(bitboard), outlook.due(bitboard), []
    for face, (safe, harmless) in zip(faces, count_room(kit, bitboard, lanes, faces), strict=True):
        row = _ROOM_ROW + ((face - 1) * 3 + (2 if outlook.draw else face in due)) * 2 * _BUCKETS
        inputs += [(row + room_bucket(safe), 1), (row + _BUCKETS + room_bucket(harmless), 1)]
        if due.count(face) == 2:
            inputs.append((_TWICE_ROW + face - 1, 1))
    return inputs


def features_of(kit: Kit, bitboard: Bitboard, outlook: Outlook) -> Features:
    """The inputs for one to five enclosures. The network has no mode for a known draw with a spy."""
    mode = _FORESEEN if outlook.draw else _SPIED if outlook.spied else _FAIR
    head, lanes = mode * (ROUNDS - 1) + len(bitboard.pieces) - 1, lanes_of(bitboard)
    others = [(_HEAD_ROW + head, 1), *_room(kit, bitboard, lanes, outlook)]
    others += _tallies(_TALLY_ROW + (mode == _SPIED) * _TALLIES, bitboard, lanes)
    if mode == _SPIED:
        turned = bitboard.turned_round()
        others += _tallies(_TALLY_ROW + 2 * _TALLIES, turned, lanes_of(turned))
    return Features(head, _planes(bitboard, lanes), others)
