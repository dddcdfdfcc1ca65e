"""One seat's park, and the turns that are taken on it."""

from enum import StrEnum
from typing import Literal, NamedTuple

from dinoland.rules.park import Park
from dinoland.rules.route import Route, score, turned_round

Loss = Literal["no-room", "cut-off", "five"]  # The last is for five enclosures, when another park took all six.


class Task(StrEnum):
    GATES = "gates"
    BUILD = "build"
    WALK = "walk"
    WALK_BACK = "walk-back"  # from the exit to the entrance


class Turn(NamedTuple):
    actor: int  # who holds the pencil
    owner: int  # whose park is written on
    task: Task


class Plot(NamedTuple):
    park: Park | None = None  # None until its gates are drawn
    route: Route | None = None
    spy_route: Route | None = None
    loss: Loss | None = None
    own_score: int = 0  # the route's
    extras: tuple[tuple[str, int], ...] = ()  # the points that variants add, by name

    @property
    def played(self) -> bool:
        return bool(self.route or self.loss)

    @property
    def spy_score(self) -> int:
        return score(turned_round(self.park), self.spy_route) if self.park and self.spy_route else 0

    @property
    def score(self) -> int | None:
        """The final score, or None for an outright loss."""
        return None if self.loss else self.own_score + sum(points for _, points in self.extras)
