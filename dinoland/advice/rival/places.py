"""How much room a park has left."""

from dinoland.advice.bitboard import Bitboard
from dinoland.advice.kit import Kit, buildable
from dinoland.advice.route.lanes import Lanes, standpoints


def _precious(bitboard: Bitboard, lanes: Lanes) -> int:
    """The cells from which a dashed or wavy fence can be seen, and those that lead into them."""
    stride, plane, cells = bitboard.board.stride, bitboard.board.plane, bitboard.board.cells
    good = lanes.looks & (bitboard.dashed | bitboard.wavy)
    behind = good << stride | good >> plane + 1 | good >> 2 * plane + stride | good >> 3 * plane - 1
    return standpoints(bitboard, good) | behind & cells


def count_room(kit: Kit, bitboard: Bitboard, lanes: Lanes, faces: tuple[int, ...]) -> list[tuple[int, int]]:
    """For each face, how many places keep the gates joined, and how many of those spoil no good view.

    Fences are ignored, so that all the places for an outline are tested at once, by shifting.
    """
    stride, plane, cells = bitboard.board.stride, bitboard.board.plane, bitboard.board.cells
    by_left, by_right = (
        (wall | wall >> 1 | wall >> stride | wall >> stride + 1) & cells
        for wall in (bitboard.left_wall, bitboard.right_wall)
    )
    taken = (1 << plane) - 1 ^ buildable(bitboard)
    marks = taken | (by_left | (by_right | _precious(bitboard, lanes) << plane) << plane) << plane
    second, third, counts = 2 * plane, 3 * plane, []
    for face in faces:
        safe = harmless = 0
        for outline in kit.outlines[face]:
            covered = 0
            for offset in outline:
                covered |= marks >> offset
            if places := cells & ~(covered | covered >> plane & covered >> second):
                safe += places.bit_count()
                harmless += (places & ~(covered >> third)).bit_count()
        counts.append((safe, harmless))
    return counts


def room_bucket(places: int) -> int:
    """0, 1, 2, 3 to 4, 5 to 8 and so on, up to bucket 7. The first few places matter most."""
    return places if places < 2 else 7 if places > 32 else 1 + (places - 1).bit_length()
