"""Mines the trail's puzzles from the rival's games, and writes dinoland/advice/puzzles/trail.py.

Run it with `python -m tools.mine_puzzles`. It takes a few minutes, and always gives the same trail for the same rival.
A puzzle that has been released must stay, since its link may have been sent. docs/puzzles.md has the method.
"""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from math import log
from typing import get_args

from dinoland.advice.bitboard import bitboard_of
from dinoland.advice.ideas import Idea, Play, gained, ideas_between
from dinoland.advice.kit import kit_of
from dinoland.advice.puzzles import trail
from dinoland.advice.puzzles.puzzle import Puzzle
from dinoland.advice.rival.play import play_deal
from dinoland.advice.route.best import best_route
from dinoland.advice.thinking import finish
from dinoland.records.stored.solved import IN_A_CHAPTER
from dinoland.rules.built_in import PARK_1
from dinoland.rules.deal import deal
from dinoland.rules.grid import beside, distance
from dinoland.rules.park import Park, Placement, enclosure
from dinoland.rules.route import Route, can_reach_exit, step_fault
from dinoland.rules.shape import WAVY

GAMES, GAMES_WITH_TWO_LIFTED = 3000, 400
MOST_ROUTES, MOST_PAIRS, FEWEST_PLACES, LEAST_MARGIN = 1500, 1200, 5, 2
# The difficulty of each chapter's first and last puzzle. Those between are spaced evenly, by ratio.
BANDS = {
    "face": (3, 12),
    "zigzag": (8, 90),
    "long-way": (10, 300),
    "wavy-out": (20, 400),
    "wide-lane": (40, 900),
    "open-lawn": (60, 1500),
    "apart": (80, 2500),
    "room": (600, 30_000),
}
DULL = {
    "b4db1f",
    "e5d615",
    "dc2a14",
    "38cf13",
    "1a3647",
    "e37e1b",
}  # by eye: too little is won, or the idea hardly shows
LONGEST_FIRST_WALK = 17  # cells


def routes(park: Park, route: Route) -> Iterator[Route]:
    if route[-1] == park.gates.exit.cell:
        yield route
    elif can_reach_exit(park, route):
        for cell in park.sheet.grid.neighbours(route[-1]):
            if not step_fault(park, route, cell):
                yield from routes(park, (*route, cell))


def walks(park: Park) -> list[Play]:
    """Every one, or none if there are too many."""
    found = list(islice(routes(park, (park.gates.entrance.cell,)), MOST_ROUTES))
    return [Play(park, route) for route in found] if len(found) < MOST_ROUTES else []


def at_the_top(plays: list[Play]) -> list[Play]:
    scores = [play.score for play in plays]
    best = max(scores, default=0)
    return [play for play, points in zip(plays, scores, strict=True) if points == best]


def safe_parks(park: Park, face: int) -> list[Park]:
    return [park.with_placement(piece.placement) for piece in kit_of(PARK_1).safe(bitboard_of(park), face)]


def best_play(park: Park) -> Play:
    best = best_route(park)
    return Play(park, best.route if best else ())


def walk_puzzles(park: Park) -> Iterator[Puzzle]:
    """The obvious walk is the best of the shortest."""
    every = walks(park)
    if not (top := at_the_top(every)) or 3 * len(top) > len(every):
        return
    obvious = min(every, key=lambda play: (len(play.route), -play.score))
    named = {next(iter(ideas_between(obvious, play)), None) for play in top}
    if top[0].score - obvious.score >= LEAST_MARGIN and len(named) == 1 and (idea := named.pop()):
        yield Puzzle(idea, top[0].score, len(every) // len(top), park, (), (), obvious.route)


def snugness(park: Park) -> int:
    return sum(beside(*edge) not in park.layout.empty for edge in enclosure(PARK_1, park.placements[-1]).fences)


def showiness(park: Park) -> int:
    fences = enclosure(PARK_1, park.placements[-1]).fences
    return sum(fence for edge, fence in fences.items() if beside(*edge) in park.layout.empty)


def build_puzzles(park: Park, every: list[Play], obvious: list[Play]) -> Iterator[Puzzle]:
    """There is one best way to build, and each obvious one falls well short of it."""
    top, built = at_the_top(every), len(park.placements)
    if len(every) < FEWEST_PLACES or len(top) > 1 or top[0].park.layout.ruined:
        return
    answer, every_walk = best_play(top[0].park), walks(top[0].park)
    if every_walk and all(answer.score - play.score >= LEAST_MARGIN for play in obvious):
        difficulty = len(every) * len(every_walk) // len(at_the_top(every_walk))
        for play in obvious:
            if idea := next(iter(ideas_between(play, answer)), None):
                rest, instead = answer.park.placements[built:], play.park.placements[built:]
                yield Puzzle(idea, answer.score, difficulty, park, rest, instead, play.route)


def one_lifted(park: Park, last: Placement) -> Iterator[Puzzle]:
    """The obvious places are the one that fits most snugly, and the one that shows the lawn most fence."""
    every = list(map(best_play, safe_parks(park, last.face)))
    obvious = [max(every, key=lambda play: (merit(play.park), play.score)) for merit in (snugness, showiness)]
    yield from build_puzzles(park, every, obvious)


def two_lifted(park: Park, fifth: Placement, sixth: Placement) -> Iterator[Puzzle]:
    """The obvious place is the one whose park, as it stands, has the best walk."""
    following = {one: safe_parks(one, sixth.face) for one in safe_parks(park, fifth.face)}
    if sum(map(len, following.values())) > MOST_PAIRS:
        return
    endings = {one: list(map(best_play, parks)) for one, parks in following.items()}
    greedy = [at_the_top(endings[play.park]) or [Play(play.park)] for play in at_the_top([*map(best_play, following)])]
    obvious = max((plays[0] for plays in greedy), key=lambda play: play.score)
    found = build_puzzles(park, [play for plays in endings.values() for play in plays], [obvious])
    yield from (puzzle for puzzle in found if puzzle.idea == "room")


def mine(number: int) -> list[Puzzle]:
    park, route = finish(play_deal(PARK_1, deal(f"trail {number}"), "normal" if number % 3 else "easy"))
    if not route or park.layout.ruined:
        return []
    *four, fifth, sixth = park.placements
    found = [*walk_puzzles(park), *one_lifted(park._replace(placements=(*four, fifth)), sixth)]
    if number < GAMES_WITH_TWO_LIFTED:
        found += two_lifted(park._replace(placements=tuple(four)), fifth, sixth)
    return found


def suits(puzzle: Puzzle) -> bool:
    """The first chapter is for a child: a short walk, never far from the obvious one, with a wavy fence to win."""
    if puzzle.idea != "face":
        return puzzle.id not in DULL
    answer = puzzle.answer
    near = all(any(distance(cell, other) <= 1 for other in puzzle.walk_instead) for cell in answer.route)
    return (
        near
        and len(answer.route) <= LONGEST_FIRST_WALK
        and any(one.points == WAVY for one in gained(puzzle.obvious, answer))
    )


def choose(candidates: list[Puzzle]) -> Iterator[Puzzle]:
    """No game gives two puzzles."""
    used, candidates = set(), list(filter(suits, candidates))
    for idea in get_args(Idea):
        (first, last), chapter = BANDS[idea], []
        for step in range(IN_A_CHAPTER):
            wanted = log(first) + log(last / first) * step / (IN_A_CHAPTER - 1)
            left = [one for one in candidates if one.idea == idea and one.setup not in used]
            gaps = [abs(log(one.difficulty) - wanted) for one in left]
            chapter.append(left[gaps.index(min(gaps))])
            used.add(chapter[-1].setup)
        yield from sorted(chapter, key=lambda puzzle: puzzle.difficulty)


def write(candidates: list[Puzzle]) -> None:
    lines = "".join(f'    "{puzzle.line}",\n' for puzzle in choose(candidates))
    about = "Written by tools/mine_puzzles.py. `Puzzle.line` gives the form of a line."
    with open(trail.__file__, "w", encoding="utf-8") as file:
        file.write(f'"""{about}"""\n\nLINES = (\n{lines})\n')


def candidates() -> list[Puzzle]:
    with ProcessPoolExecutor() as pool:
        return [puzzle for found in pool.map(mine, range(GAMES), chunksize=10) for puzzle in found]


if __name__ == "__main__":
    write(candidates())
