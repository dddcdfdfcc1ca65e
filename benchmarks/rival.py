"""The rival's strength and speed, in Markdown: `./run bench-rival [--seeds N]`.

The seeds are `benchmark 1`, `benchmark 2` and so on. Nothing was fitted or tuned on them.
"""

import argparse
import platform
from statistics import mean, stdev
from time import process_time
from typing import NamedTuple

from dinoland.advice.rival.play import play_deal
from dinoland.advice.thinking import finish
from dinoland.match.record import LEVELS
from dinoland.rules.built_in import PARK_1
from dinoland.rules.deal import deal
from dinoland.rules.route import check_route, score


class Game(NamedTuple):
    score: int | None
    seconds: float


def play(seed: str, level: str) -> Game:
    start = process_time()
    park, route = finish(play_deal(PARK_1, deal(seed), level))
    seconds = process_time() - start
    if route:
        check_route(park, route)
    return Game(score(park, route) if route else None, seconds)


def level_row(level: str, games: list[Game]) -> str:
    scores, seconds = [game.score or 0 for game in games], [game.seconds for game in games]
    losses = sum(game.score is None for game in games)
    return (
        f"| {level} | {mean(scores):.1f} ± {stdev(scores) / len(scores) ** 0.5:.1f} "
        f"| {losses} of {len(games)} | {mean(seconds):.2f} s | {max(seconds):.2f} s |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200, help="games for each level, at least 2")
    seeds = [f"benchmark {number}" for number in range(1, max(2, parser.parse_args().seeds) + 1)]
    print(f"{platform.python_implementation()} {platform.python_version()}, processor time\n")
    print("| level | mean score ± standard error | losses | a game | slowest game |\n|---|---|---|---|---|")
    for level in LEVELS:
        print(level_row(level, [play(seed, level) for seed in seeds]), flush=True)


if __name__ == "__main__":
    main()
