"""What Undo takes back, in a practice game or in a pupil's park."""

from typing import NamedTuple

from dinoland.match.record import Move, Walk
from dinoland.rules.route import Route


class Progress(NamedTuple):
    moves: tuple[Move, ...]
    trail: Route  # a half-drawn route

    def step_back(self) -> "Progress":
        """A step of the route, while there is one, and else a move. A finished route is left lying, to go on with."""
        if len(self.trail) > 1:
            return Progress(self.moves, self.trail[:-1])
        last = self.moves[-1]
        return Progress(self.moves[:-1], last.route if isinstance(last, Walk) else ())
