"""Playing a park on quickly, to see how it might end."""

from dinoland.advice.bitboard import Ground
from dinoland.advice.rival.planner import Planner
from dinoland.advice.thinking import Thinking

# A large park has a thousand places for each enclosure, and an even sample of them does nearly as well.
_MOST_PLACES = 150


def play_on(planner: Planner, ground: Ground, faces: tuple[int, ...]) -> Thinking[Ground | None]:
    """The park after taking the judge's first choice for each face in turn, or None if one has no safe place."""
    for face in faces:
        pieces = planner.kit.safe(ground, face)
        options = yield from planner.glance(ground, pieces[:: 1 + len(pieces) // _MOST_PLACES])
        if not options:
            return None
        ground = options[0].ground
    return ground


def can_finish(planner: Planner, ground: Ground, faces: tuple[int, ...]) -> Thinking[bool]:
    five = yield from play_on(planner, ground, faces[:-1])
    return bool(five and planner.kit.safe(five, faces[-1]))
