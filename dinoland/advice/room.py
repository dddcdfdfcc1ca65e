"""The room that a park has left for the enclosures that may come."""

from functools import lru_cache
from typing import Literal, NamedTuple

from dinoland.advice.bitboard import Piece, bitboard_of, bits_of, cells_in, look_index
from dinoland.advice.kit import buildable, kit_of
from dinoland.match.referee import Rules
from dinoland.rules.grid import Cell, Edge, beside
from dinoland.rules.park import Park, Placement
from dinoland.rules.route import Route, headings

Fit = Literal["clear", "cuts", "none"]  # off the path, only across it, or nowhere that leaves the gates joined


class Room(NamedTuple):
    """Where one enclosure could go."""

    fit: Fit
    cells: frozenset[Cell] = frozenset()  # of all such places
    example: Placement | None = None


def _safe(park: Park, face: int, rules: Rules) -> list[Piece]:
    return kit_of(park.sheet, rules).safe(bitboard_of(park), face, later=True)


def fit_of(park: Park, path: Route, face: int, rules: Rules) -> Fit:
    """It is asked at every move of the hand, so it stops at the first place off the path."""
    bitboard = bitboard_of(park)
    taken, wavy = ~buildable(bitboard) | bits_of(park.sheet.grid, path), bitboard.any_wavy
    pieces = kit_of(park.sheet, rules).pieces(face) if bitboard.joined else ()
    for piece in pieces:
        if not (piece.cells & taken or piece.out_through_wavy & wavy):
            return "clear"
    return "cuts" if _safe(park, face, rules) else "none"


def room_for(park: Park, path: Route, face: int, rules: Rules) -> Room:
    """The places off the path if there are any, and else those across it."""
    safe, walked = _safe(park, face, rules), bits_of(park.sheet.grid, path)
    clear = [piece for piece in safe if not piece.cells & walked]
    if not (pieces := clear or safe):
        return Room("none")
    covered, bitboard = 0, bitboard_of(park)
    for piece in pieces:
        covered |= piece.cells
    example = min(pieces, key=lambda piece: (bitboard.is_ruined_by(piece), piece.placement.at[::-1]))
    return Room("clear" if clear else "cuts", cells_in(park.sheet.grid, covered), example.placement)


@lru_cache(maxsize=2)
def _outlines(park: Park, faces: tuple[int, ...], rules: Rules) -> set[int]:
    return {piece.cells for face in faces for piece in _safe(park, face, rules)}


def could_be_covered(built: Park, in_hand: frozenset[Cell], faces: tuple[int, ...], rules: Rules) -> frozenset[Cell]:
    """The cells that one of `faces` could cover, beside the enclosure in hand."""
    covered, taken = 0, bits_of(built.sheet.grid, in_hand)
    for cells in _outlines(built, faces, rules):
        if not cells & taken:
            covered |= cells
    return cells_in(built.sheet.grid, covered)


@lru_cache(maxsize=2)
def _could_meet_a_fence(park: Park, faces: tuple[int, ...], rules: Rules) -> int:
    looks = 0
    for face in faces:
        for piece in _safe(park, face, rules):
            looks |= piece.solid | piece.dashed | piece.wavy
    return looks


def lookouts(built: Park, in_hand: frozenset[Cell], path: Route, faces: tuple[int, ...], rules: Rules) -> list[Edge]:
    """Each cell of the path, with its visitors' heading, that faces lawn which one of `faces` could still cover."""
    could, grid, hidden = _could_meet_a_fence(built, faces, rules), built.sheet.grid, in_hand.union(path)
    return [
        look
        for look in zip(path, headings(built, path), strict=True)
        if beside(*look) not in hidden and could >> look_index(grid, *look) & 1
    ]
