"""Where enclosures can still go."""

from functools import lru_cache

from dinoland.advice.bitboard import Ground, Piece, index_of, piece_of
from dinoland.advice.route.lanes import Lanes, standpoints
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

    def legal(self, ground: Ground, face: int) -> list[Piece]:
        taken, wavy = ~buildable(ground), ground.any_wavy
        pieces = [piece for piece in self.pieces(face) if not (piece.cells & taken or piece.out_through_wavy & wavy)]
        return pieces if ground.pieces else [piece for piece in pieces if piece.cells & self.centre]

    def safe(self, ground: Ground, face: int) -> list[Piece]:
        """The legal pieces that leave the gates joined."""
        left, right = ground.left_wall, ground.right_wall
        if left & right:
            return []
        return [piece for piece in self.legal(ground, face) if not (piece.corners & left and piece.corners & right)]


@lru_cache(maxsize=2)
def _kit(sheet: Sheet, limits: tuple[Limit, ...]) -> Kit:
    return Kit(sheet, limits)


def kit_of(sheet: Sheet, rules: Rules = BASE_GAME) -> Kit:
    return _kit(sheet, rules.limits)


def buildable(ground: Ground) -> int:
    return ground.empty & ~(ground.board.entrance | ground.board.exit)


def _precious(ground: Ground, lanes: Lanes) -> int:
    """The cells from which a dashed or wavy fence can be seen, and those that lead into them."""
    stride, plane, cells = ground.board.stride, ground.board.plane, ground.board.cells
    good = lanes.looks & (ground.dashed | ground.wavy)
    behind = good << stride | good >> plane + 1 | good >> 2 * plane + stride | good >> 3 * plane - 1
    return standpoints(ground, good) | behind & cells


def count_room(kit: Kit, ground: Ground, lanes: Lanes, faces: tuple[int, ...]) -> list[tuple[int, int]]:
    """For each face, how many places keep the gates joined, and how many of those spoil no good view.

    Fences are ignored, so that all the places for an outline are tested at once, by shifting.
    """
    stride, plane, cells = ground.board.stride, ground.board.plane, ground.board.cells
    by_left, by_right = (
        (wall | wall >> 1 | wall >> stride | wall >> stride + 1) & cells
        for wall in (ground.left_wall, ground.right_wall)
    )
    taken = (1 << plane) - 1 ^ buildable(ground)
    marks = taken | (by_left | (by_right | _precious(ground, lanes) << plane) << plane) << plane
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
