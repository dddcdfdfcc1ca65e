"""A finished game as steps, each with a score that could still be had before it. Each score is a real finished park."""

from collections.abc import Mapping
from typing import NamedTuple

from dinoland.advice.ideas import Idea, Play, idea_of_move, ideas_between
from dinoland.match.referee import Rules

_REAL_DROP, _REAL_TOTAL = 3, 6  # points, in one step or in the whole game


class Find(NamedTuple):
    """The best that one search made of the player's first enclosures."""

    play: Play | None  # None if it found no way to open
    proved: bool = False  # whether every way was tried
    by_expert: bool = False
    knew_the_dice: bool = False


class Step(NamedTuple):
    """One of the player's enclosures, or after the last of them the walk."""

    built: int  # how many stood before it
    best: Find  # of all that begins with those
    after: Play | None  # the best that was left once it had been made

    @property
    def could(self) -> int | None:
        return self.best.play.score if self.best.play else None

    @property
    def left(self) -> int | None:
        return self.after.score if self.after else None

    @property
    def drop(self) -> int:
        return (self.could or 0) - (self.left or 0)

    @property
    def lost_the_park(self) -> bool:
        return bool(self.best.play and not self.after)


def searches(own: Play, rules: Rules) -> range:
    """How many of the player's enclosures each search keeps, the latest first. An inherited one was no choice."""
    return range(len(own.park.placements) - (not own.route), rules.inherited - 1, -1)


class Review(NamedTuple):
    own: Play
    faces: tuple[int, ...]
    rules: Rules
    finds: Mapping[int, Find]  # by how many enclosures they keep; some may be yet to come

    @property
    def is_whole(self) -> bool:
        return all(built in self.finds for built in searches(self.own, self.rules))

    def _best(self, built: int) -> Find:
        """A park that keeps more of the player's enclosures keeps these too, so no step is below a later one."""
        start, searched = self.own.park.placements[:built], self.finds.get(built, Find(None))
        known = [Find(self.own if self.own.route else None), *(self.finds[key] for key in sorted(self.finds)[::-1])]
        fitting = [one for one in known if one.play and one.play.park.placements[:built] == start]
        best = max(fitting, key=lambda one: one.play.score if one.play else 0, default=Find(None))
        return best._replace(proved=searched.proved)

    @property
    def steps(self) -> list[Step | None]:
        """None for one that is not known yet. A park that never opened has no walk."""
        count, wanted = len(self.own.park.placements), searches(self.own, self.rules)

        def step(built: int) -> Step | None:
            if any(later not in self.finds for later in wanted if later >= built):
                return None
            if built == count:
                return Step(built, self._best(built), self.own)
            return Step(built, self._best(max(built, self.rules.inherited)), self._best(built + 1).play)

        return [step(built) for built in range(count + bool(self.own.route))]

    def _own_steps(self) -> list[Step]:
        return [step for step in self.steps[self.rules.inherited :] if step] if self.is_whole else []

    @property
    def turning_point(self) -> Step | None:
        """The largest drop, or the earliest of several. None for a game that was well played, or not to be saved."""
        steps = self._own_steps()
        worst = max(steps, key=lambda step: (step.drop, step.lost_the_park), default=None)
        is_real = worst and (worst.drop >= _REAL_DROP or sum(step.drop for step in steps) >= _REAL_TOTAL)
        return worst if worst and (is_real or worst.lost_the_park) else None

    @property
    def best_move(self) -> Step | None:
        """The enclosure that gave least away. Of several, the one that did most better than the search's own choice."""

        def merit(step: Step) -> tuple[int, int]:
            searched = self.finds[step.built].play
            return -step.drop, (step.left or 0) - (searched.score if searched else step.left or 0)

        built = [step for step in self._own_steps() if step.built < len(self.own.park.placements) and step.after]
        return max((step for step in built if step.drop < _REAL_DROP), key=merit, default=None)

    def idea(self, step: Step) -> Idea | None:
        """The chapter whose idea the player's own move went against, if there is one."""
        if not (step.best.play and (step.drop or step.lost_the_park)):
            return None
        if step.built == len(self.own.park.placements):
            return next(iter(ideas_between(self.own, step.best.play)), None)
        moved = self.own.park._replace(placements=self.own.park.placements[: step.built + 1])
        stranded = any(not self.rules.has_safe_place(moved, face) for face in self.faces[step.built + 1 :])
        return idea_of_move(moved, step.after, step.best.play, stranded=stranded)
