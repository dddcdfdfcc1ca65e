"""Each puzzle that is shipped is proved again, by the rules alone."""

import json
from itertools import groupby
from typing import get_args

import pytest

import dinoland
from dinoland.advice.ideas import Idea, ideas_between
from dinoland.advice.puzzles.puzzle import puzzles
from dinoland.advice.route.best import best_route
from dinoland.answers import puzzle_answers
from dinoland.records.stored.solved import GIFTS, IN_A_CHAPTER
from dinoland.rules.park import build, cuts_gates_off, is_draw, legal_placements
from dinoland.rules.route import check_route, score
from tests.advice.parks import every_route
from tests.games import GOLDEN


def endings(park, faces):
    if not faces:
        yield park
    for placement in legal_placements(park, faces[0]) if faces else ():
        if not cuts_gates_off(park, placement):
            yield from endings(park.with_placement(placement), faces[1:])


@pytest.mark.parametrize("puzzle", puzzles().values(), ids=puzzles())
def test_its_best_is_the_best_and_the_obvious_move_falls_short_for_its_chapters_reason(puzzle):
    parks, answer, obvious = list(endings(puzzle.park, puzzle.faces)), puzzle.answer, puzzle.obvious
    walks = [score(answer.park, route) for route in every_route(answer.park, answer.route[:1])]
    scores = [best_route(park).score for park in parks] if puzzle.faces else walks
    assert max(scores) == max(walks) == puzzle.best == answer.score
    assert 3 * scores.count(puzzle.best) <= len(scores)
    assert puzzle.difficulty == len(parks) * len(walks) // walks.count(puzzle.best)
    assert is_draw(puzzle.setup.deal.faces)
    assert build(puzzle.park, puzzle.instead[0]) if puzzle.faces else check_route(*obvious) is None
    assert obvious.score <= puzzle.best - 2
    assert next(iter(ideas_between(obvious, answer))) == puzzle.idea


def test_there_are_eight_chapters_and_each_grows_harder():
    chapters = {idea: list(group) for idea, group in groupby(puzzles().values(), lambda puzzle: puzzle.idea)}
    assert list(chapters) == list(GIFTS) == list(get_args(Idea))
    for chapter in chapters.values():
        difficulties = [puzzle.difficulty for puzzle in chapter]
        assert (len(chapter), difficulties) == (IN_A_CHAPTER, sorted(difficulties))
    assert [len(chapter[0].faces) for chapter in chapters.values()] == [0, 0, 0, 1, 1, 1, 1, 2]


def test_every_released_id_means_the_same_puzzle():
    released = [json.loads(line) for line in (GOLDEN / "puzzles-1.jsonl").read_text().splitlines()]
    today = {answer["id"]: answer for answer in puzzle_answers()}
    assert [today[one["id"]] for one in released] == released
    assert all("fault" not in dinoland.check(one) for one in released)
