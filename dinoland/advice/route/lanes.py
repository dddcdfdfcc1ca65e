"""The steps that a route might take, and the most that it might score, found without a search.

A route never crosses itself, so one wall is always on its left and the other on its right. That makes every corridor
one-way, shuts most dead ends, and says which way a visitor must turn after facing a fence.
"""

from typing import NamedTuple

from dinoland.advice.bitboard import Bitboard


class Lanes(NamedTuple):
    """Every step of every route is among these, though not every one of these is on a route."""

    north: int  # the cells that can be entered with each heading
    east: int
    south: int
    west: int
    reached: int
    looks: int  # the steps, as looks, after which a visitor could turn aside or leave


def lanes_of(bitboard: Bitboard, start: int = 0, walked: int = 0) -> Lanes:
    """The lanes from the entrance, or else from the cell `start` and round the cells `walked`."""
    board = bitboard.board
    stride, plane, way_out = board.stride, board.plane, board.exit
    left, right, reached = bitboard.left_wall, bitboard.right_wall, start or board.entrance
    ahead = bitboard.empty & ~(walked | reached)
    north = ahead & ~((right | left >> 1) >> stride)
    east = ahead & ~(right | left >> stride)
    south = ahead & ~(right >> 1 | left)
    west = ahead & ~((right >> stride | left) >> 1)
    before, staying = 0, ~way_out
    while reached != before:
        before = reached
        reached |= reached >> stride & north | reached << 1 & east | reached << stride & south | reached >> 1 & west
        reached &= staying
    north &= reached >> stride
    east &= reached << 1
    south &= reached << stride
    west &= reached >> 1
    across, along = east >> 1 | west << 1 | way_out, north << stride | south >> stride | way_out
    looks = north & across | (east & along | (south & across | (west & along) << plane) << plane) << plane
    return Lanes(north, east, south, west, reached | (north | east | south | west) & way_out, looks | board.first_look)


def usable_cells(bitboard: Bitboard, lanes: Lanes) -> int:
    """Those that the lanes lead to from the entrance, and on from to the exit. No route uses any other."""
    stride, onward, before = bitboard.board.stride, bitboard.board.exit, 0
    while onward != before:
        before = onward
        onward |= (onward & lanes.north) << stride | (onward & lanes.south) >> stride
        onward |= (onward & lanes.east) >> 1 | (onward & lanes.west) << 1
    return onward & lanes.reached


def standpoints(bitboard: Bitboard, looks: int) -> int:
    """The cells in which `looks` are taken."""
    plane = bitboard.board.plane
    looks |= looks >> 2 * plane
    return (looks | looks >> plane) & bitboard.board.cells


def ceiling(bitboard: Bitboard, lanes: Lanes) -> int:
    """No route scores more than this: the best look from each cell."""
    three = standpoints(bitboard, lanes.looks & bitboard.wavy)
    two = three | standpoints(bitboard, lanes.looks & bitboard.dashed)
    one = two | standpoints(bitboard, lanes.looks & bitboard.solid)
    return one.bit_count() + two.bit_count() + three.bit_count()


def abreast(bitboard: Bitboard, lanes: Lanes) -> int:
    """The scoring looks that have another alongside. A route seldom takes both, as it turns from one into the other."""
    stride, plane, cells = bitboard.board.stride, bitboard.board.plane, bitboard.board.cells
    seen = lanes.looks & (bitboard.solid | bitboard.dashed | bitboard.wavy)
    upright = seen & (cells | cells << 2 * plane)
    level = seen ^ upright
    return upright & (upright << 1 | upright >> 1) | level & (level << stride | level >> stride)
