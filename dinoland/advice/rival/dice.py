"""Repeatable chance, the same on every Python."""

from collections.abc import Sequence
from typing import TypeVar

from dinoland.rules.park import possible_faces

_Item = TypeVar("_Item")


class Dice:
    """A 64-bit linear congruential generator, with Knuth's MMIX constants."""

    def __init__(self, salt: int) -> None:
        self._state = salt * 0x9E3779B97F4A7C15  # Neighbouring salts should start far apart.

    def below(self, limit: int) -> int:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % (1 << 64)
        return self._state * limit >> 64

    def shuffled(self, items: Sequence[_Item]) -> list[_Item]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]

    def future(self, built: tuple[int, ...]) -> tuple[int, ...]:
        """One way that the draw might go on after `built`."""
        faces = built
        while choices := possible_faces(faces):
            faces += (choices[self.below(len(choices))],)
        return faces[len(built) :]
