"""The rival's strength and speed, and the best route's speed, in Markdown: `python -m benchmarks.rival [--seeds N]`.

The seeds are `benchmark 1`, `benchmark 2` and so on. Nothing was fitted or tuned on them.
"""

import argparse
import platform
from collections.abc import Callable
from statistics import mean, stdev
from time import process_time
from typing import NamedTuple

from dinoland.advice.best import best_route
from dinoland.advice.rival import play_deal
from dinoland.advice.thinking import finish
from dinoland.match.record import LEVELS
from dinoland.rules.deal import deal
from dinoland.rules.grid import OPPOSITE, SIDES, Cell, beside
from dinoland.rules.park import Park
from dinoland.rules.park1 import PARK_1
from dinoland.rules.route import check_route, points_ahead, score

# Trying every route takes seconds for each park with four enclosures, so those rows use fewer parks.
PARKS_BY_ENCLOSURES = {6: 200, 5: 40, 4: 8}


class Game(NamedTuple):
    park: Park
    score: int | None
    seconds: float


def play(seed: str, level: str) -> Game:
    start = process_time()
    park, route = finish(play_deal(PARK_1, deal(seed), level))
    seconds = process_time() - start
    if route:
        check_route(park, route)
    return Game(park, score(park, route) if route else None, seconds)


def level_row(level: str, games: list[Game]) -> str:
    scores, seconds = [game.score or 0 for game in games], [game.seconds for game in games]
    losses = sum(game.score is None for game in games)
    return (
        f"| {level} | {mean(scores):.1f} ± {stdev(scores) / len(scores) ** 0.5:.1f} "
        f"| {losses} of {len(games)} | {mean(seconds):.2f} s | {max(seconds):.2f} s |"
    )


def best_of_every_route(park: Park) -> int:
    """A plain depth-first search with its steps and points looked up in advance, and no pruning."""
    empty, (entrance, way_out) = park.layout.empty, park.gates
    steps = {
        cell: [(step, points_ahead(park, step, side)) for side in SIDES if (step := beside(cell, side)) in empty]
        for cell in empty
    }
    walked = {entrance.cell}

    def onward(cell: Cell, points: int) -> int:
        if cell == way_out.cell:
            return points
        best = -1
        for step, gain in steps[cell]:
            if step not in walked:
                walked.add(step)
                best = max(best, onward(step, points + gain))
                walked.remove(step)
        return best

    return onward(entrance.cell, points_ahead(park, entrance.cell, OPPOSITE[entrance.side]))


def best_score(park: Park) -> int:
    best = best_route(park)
    return best.score if best else -1


def timed(search: Callable[[Park], int], parks: list[Park]) -> tuple[list[int], float]:
    start = process_time()
    return [search(park) for park in parks], (process_time() - start) / len(parks)


def route_row(finished: list[Park], enclosures: int) -> str:
    parks = [park._replace(placements=park.placements[:enclosures]) for park in finished]
    (found, quick), (tried, slow) = timed(best_score, parks), timed(best_of_every_route, parks)
    if found != tried:
        raise SystemExit("The best route disagrees with trying every route.")
    return f"| {enclosures} | {len(parks)} | {quick * 1000:.2f} ms | {slow * 1000:.1f} ms | {slow / quick:.0f}× |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200, help="games for each level, at least 2")
    seeds = [f"benchmark {number}" for number in range(1, max(2, parser.parse_args().seeds) + 1)]
    print(f"{platform.python_implementation()} {platform.python_version()}, processor time\n")
    print("| level | mean score ± standard error | losses | a game | slowest game |\n|---|---|---|---|---|")
    games = {}
    for level in LEVELS:
        games[level] = [play(seed, level) for seed in seeds]
        print(level_row(level, games[level]), flush=True)
    print("\n| enclosures | expert's parks | best route | every route | ratio |\n|---|---|---|---|---|")
    finished = [game.park for game in games["expert"] if game.score is not None]
    for enclosures, count in PARKS_BY_ENCLOSURES.items():
        print(route_row(finished[:count], enclosures), flush=True)


if __name__ == "__main__":
    main()
