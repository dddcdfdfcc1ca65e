"""A puzzle is the end of a real game on `park-1`."""

from functools import cache
from hashlib import sha256
from typing import NamedTuple, cast

from dinoland.advice.ideas import Idea, Play
from dinoland.advice.puzzles.trail import LINES
from dinoland.advice.route.best import best_route
from dinoland.match.record import Setup
from dinoland.rules.built_in import PARK_1
from dinoland.rules.deal import Deal
from dinoland.rules.grid import Gates, cell_name, gate_name, parse_cell, parse_gate
from dinoland.rules.park import Park, Placement
from dinoland.rules.route import Route

_ID_DIGITS = 6


def _placements_text(placements: tuple[Placement, ...]) -> str:
    return " ".join(f"{face}{cell_name(at)}{turns}{'m' * mirrored}" for face, at, turns, mirrored in placements)


def _placements(text: str) -> tuple[Placement, ...]:
    return tuple(Placement(int(word[0]), parse_cell(word[1:3]), int(word[3]), word[4:] == "m") for word in text.split())


class Puzzle(NamedTuple):
    idea: Idea
    best: int
    difficulty: int  # the ways to play it for each one that reaches the best
    park: Park
    rest: tuple[Placement, ...]  # the answer's
    instead: tuple[Placement, ...]  # the obvious move, and the best that can follow it
    walk_instead: Route

    @property
    def faces(self) -> tuple[int, ...]:
        """Those still to build."""
        return tuple(placement.face for placement in self.rest)

    @property
    def id(self) -> str:
        """A digest of the position, so that it can never mean another."""
        position = *map(gate_name, self.park.gates), _placements_text(self.park.placements), *map(str, self.faces)
        return sha256(" ".join(position).encode()).hexdigest()[:_ID_DIGITS]

    @property
    def setup(self) -> Setup:
        return Setup(Deal(self.park.gates, (*(one.face for one in self.park.placements), *self.faces)), PARK_1)

    @property
    def answer(self) -> Play:
        park = self.park._replace(placements=self.park.placements + self.rest)
        best = best_route(park)
        assert best
        return Play(park, best.route)

    @property
    def obvious(self) -> Play:
        return Play(self.park._replace(placements=self.park.placements + self.instead), self.walk_instead)

    @property
    def line(self) -> str:
        builds = map(_placements_text, (self.park.placements, self.rest, self.instead))
        head = " ".join([self.idea, str(self.best), str(self.difficulty), *map(gate_name, self.park.gates)])
        return "|".join([head, *builds, "".join(map(cell_name, self.walk_instead))])


def _read(line: str) -> Puzzle:
    head, built, rest, instead, walk = line.split("|")
    idea, best, difficulty, *gates = head.split()
    park = Park(PARK_1, Gates(*map(parse_gate, gates)), _placements(built))
    route = tuple(parse_cell(walk[at : at + 2]) for at in range(0, len(walk), 2))
    return Puzzle(cast("Idea", idea), int(best), int(difficulty), park, _placements(rest), _placements(instead), route)


@cache
def puzzles() -> dict[str, Puzzle]:
    """By id, in the trail's order."""
    return {puzzle.id: puzzle for puzzle in map(_read, LINES)}
