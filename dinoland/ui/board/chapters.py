"""Where a player is on the trail."""

from markupsafe import Markup

from dinoland.advice.puzzles.puzzle import Puzzle, puzzles
from dinoland.pictures.markup import tag
from dinoland.pictures.tokens import icon, idea_picture
from dinoland.records.codes.links import address
from dinoland.records.stored.solved import solved_by
from dinoland.records.stored.store import Store
from dinoland.ui.widgets.controls import row
from dinoland.words.voice import Voice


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


def chapter_link(say: Voice, store: Store, idea: str) -> Markup:
    """To the chapter's first puzzle that the player has not solved."""
    first = chapter(idea)[0]
    unsolved = next_puzzle(solved_ids(store), first)
    words = tag("span", say("review.practise", idea=say(f"idea.{idea}.name")))
    onward = puzzle_address(unsolved if unsolved and unsolved.idea == idea else first)
    return row(tag("a", idea_picture(idea), words, icon("next"), href=onward, class_="button quiet"), style="news")
