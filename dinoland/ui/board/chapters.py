"""Where a player is on the trail."""

from dinoland.advice.puzzles.puzzle import Puzzle, puzzles
from dinoland.records.codes.links import address
from dinoland.records.stored.solved import solved_by
from dinoland.records.stored.store import Store


def solved_ids(store: Store) -> set[str]:
    return {one.puzzle for one in solved_by(store, store.player).values()}


def chapter(idea: str) -> list[Puzzle]:
    return [puzzle for puzzle in puzzles().values() if puzzle.idea == idea]


def puzzle_address(puzzle: Puzzle) -> str:
    return address("puzzle", puzzle.id)


def next_puzzle(solved: set[str], start: Puzzle | None = None) -> Puzzle | None:
    """The first that is unsolved from `start` on, and then from the beginning."""
    trail = list(puzzles().values())
    first = trail.index(start) if start else 0
    return next((one for one in trail[first:] + trail[:first] if one.id not in solved), None)
