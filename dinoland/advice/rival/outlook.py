"""What a builder knows of the rest of the game, and the unit in which parks are valued."""

from typing import NamedTuple

from dinoland.advice.bitboard import Bitboard
from dinoland.rules.park import possible_faces
from dinoland.rules.sheet import FACES, ROUNDS

# Worth is a whole number of these to the point, so that it is the same on every Python. Any mean over faces divides it.
POINT = 1200
# With a spy a score may be negative, and an outright loss has to count for less than that.
_SPIED_LOSS = -10 * POINT


class Outlook(NamedTuple):
    spied: bool = False
    draw: tuple[int, ...] = ()  # all six faces, for hindsight alone

    @property
    def loss(self) -> int:
        return _SPIED_LOSS if self.spied else 0

    def due(self, bitboard: Bitboard) -> tuple[int, ...]:
        """The faces known to be coming, or else those that may come before the sixth round."""
        if self.draw:
            return self.draw[len(bitboard.pieces) :]
        return next_faces(bitboard) if len(bitboard.pieces) < ROUNDS - 1 else ()

    def possible(self, bitboard: Bitboard) -> tuple[int, ...]:
        """The faces that may yet need room."""
        if self.draw:
            return tuple(sorted(set(self.due(bitboard))))
        return FACES if len(bitboard.pieces) < ROUNDS else ()


def next_faces(bitboard: Bitboard) -> tuple[int, ...]:
    return possible_faces(tuple([piece.placement.face for piece in bitboard.pieces]))
