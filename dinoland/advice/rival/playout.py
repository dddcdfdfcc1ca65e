"""Playing a park on quickly, to see how it might end."""

from dinoland.advice.bitboard import Bitboard
from dinoland.advice.rival.planner import Planner
from dinoland.advice.thinking import Thinking

# A large park has a thousand places for each enclosure, and an even sample of them does nearly as well.
_MOST_PLACES = 150


def play_on(planner: Planner, bitboard: Bitboard, faces: tuple[int, ...]) -> Thinking[Bitboard | None]:
    """The park after taking the judge's first choice for each face in turn, or None if one has no safe place."""
    for face in faces:
        pieces = planner.kit.safe(bitboard, face)
        options = yield from planner.glance(bitboard, pieces[:: 1 + len(pieces) // _MOST_PLACES])
        if not options:
            return None
        bitboard = options[0].bitboard
    return bitboard


def can_finish(planner: Planner, bitboard: Bitboard, faces: tuple[int, ...]) -> Thinking[bool]:
    five = yield from play_on(planner, bitboard, faces[:-1])
    return bool(five and planner.kit.safe(five, faces[-1]))
