"""Every place for each of a sheet's enclosures, and which of them a park allows."""

from functools import lru_cache

from dinoland.advice.bitboard import Bitboard, Piece, index_of, piece_of
from dinoland.match.referee import BASE_GAME, Limit, Rules
from dinoland.rules.park import Placement
from dinoland.rules.shape import orientations, oriented
from dinoland.rules.sheet import FACES, Sheet

Outline = tuple[int, ...]  # how far each cell's bit lies beyond that of the top left of the box


class Kit:
    """A sheet's enclosures in bits, in every place that the empty park has for them."""

    def __init__(self, sheet: Sheet, limits: tuple[Limit, ...]) -> None:
        self.sheet, self._limits = sheet, limits
        self.centre = sum(1 << index_of(sheet.grid, cell) for cell in sheet.centre)
        self.outlines = {face: self._outlines(face) for face in FACES}
        self._pieces: dict[int, list[Piece]] = {}

    def _outlines(self, face: int) -> list[Outline]:
        shape, stride = self.sheet.shape(face), self.sheet.grid.width + 1
        turned = (oriented(shape, *way) for way in orientations(shape, self.sheet.may_mirror))
        return sorted({tuple(y * stride + x for x, y in one.cells) for one in turned})

    def pieces(self, face: int) -> list[Piece]:
        if face not in self._pieces:
            sheet, shape, pieces = self.sheet, self.sheet.shape(face), []
            for way in orientations(shape, sheet.may_mirror):
                turned = oriented(shape, *way)
                rows, columns = range(sheet.grid.height - turned.height + 1), range(sheet.grid.width - turned.width + 1)
                pieces += [piece_of(sheet, Placement(face, (left, top), *way)) for top in rows for left in columns]
            self._pieces[face] = [one for one in pieces if all(limit(sheet, one.placement) for limit in self._limits)]
        return self._pieces[face]

    def legal(self, bitboard: Bitboard, face: int, *, later: bool = False) -> list[Piece]:
        """In a `later` round than the next, it need not cover a centre cell even if the park is empty."""
        taken, wavy = ~buildable(bitboard), bitboard.any_wavy
        pieces = [piece for piece in self.pieces(face) if not (piece.cells & taken or piece.out_through_wavy & wavy)]
        return pieces if bitboard.pieces or later else [piece for piece in pieces if piece.cells & self.centre]

    def safe(self, bitboard: Bitboard, face: int, *, later: bool = False) -> list[Piece]:
        """The legal pieces that leave the gates joined."""
        left, right = bitboard.left_wall, bitboard.right_wall
        if left & right:
            return []
        legal = self.legal(bitboard, face, later=later)
        return [piece for piece in legal if not (piece.corners & left and piece.corners & right)]


@lru_cache(maxsize=2)
def _kit(sheet: Sheet, limits: tuple[Limit, ...]) -> Kit:
    return Kit(sheet, limits)


def kit_of(sheet: Sheet, rules: Rules = BASE_GAME) -> Kit:
    return _kit(sheet, rules.limits)


def buildable(bitboard: Bitboard) -> int:
    return bitboard.empty & ~(bitboard.board.entrance | bitboard.board.exit)
