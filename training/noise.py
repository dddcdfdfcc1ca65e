"""Measures the error of the review's estimates on park-1, for estimates.py: `python -m training.noise [--spied]`.

The estimated gap between a played placement and the best one found is compared with the mean gap when both are played
out, through every order of the faces to come. After round 1 there are too many, so a sample's own error is taken off.
"""

import argparse
from itertools import permutations
from statistics import mean, variance
from typing import NamedTuple

from dinoland.advice.bitboard import Ground, ground_of, piece_of
from dinoland.advice.kit import kit_of
from dinoland.advice.review.estimates import ROUND_BUDGET, compare
from dinoland.advice.rival.dice import Dice
from dinoland.advice.rival.judges import by_network
from dinoland.advice.rival.outlook import POINT, Outlook, next_faces
from dinoland.advice.rival.planner import Planner
from dinoland.advice.rival.play import play_deal
from dinoland.advice.rival.playout import play_on
from dinoland.advice.thinking import finish
from dinoland.match.variants import rules_of
from dinoland.rules.built_in import PARK_1
from dinoland.rules.deal import deal
from dinoland.rules.park import Park
from dinoland.rules.sheet import ROUNDS

PLAYERS = ("easy", "normal")  # whose parks stand in for a person's
MOST_ORDERS = 24
ONE_IN_TWENTY = 1.645  # A normal error is this many deviations too high 1 time in 20.
FIFTH_PLACEMENTS_SOLVED = {1: 1, 2: 1, 3: 3, 4: 12}  # by round: as many as there is time for


class Miss(NamedTuple):
    score: float  # how far the estimate of the played placement's score was too high
    gap_squared: float


def new_planner(spied: bool) -> Planner:
    return Planner(kit_of(PARK_1), by_network, Outlook(spied), ROUND_BUDGET)


def played_out(ground: Ground, order: tuple[int, ...], spied: bool) -> float:
    """The score after the faces in `order`, up to round 5, as a mean over the sixth."""
    planner = new_planner(spied)
    four = finish(play_on(planner, ground, order[:-1]))
    five = four and finish(planner.choose(four, order[-1], FIFTH_PLACEMENTS_SOLVED[len(ground.pieces)]))
    return (five.worth if five else planner.loss) / POINT


def measure(park: Park, built: int, dice: Dice, spied: bool) -> Miss | None:
    before = ground_of(park._replace(placements=park.placements[:built]))
    piece = piece_of(PARK_1, park.placements[built])
    played = before.with_piece(piece)
    worth, best, _, _ = finish(compare(new_planner(spied), before, piece))
    if not best or best.piece == piece:
        return None
    every = list(permutations(next_faces(played), ROUNDS - 2 - built))
    orders = dice.shuffled(every)[:MOST_ORDERS]
    scores = [played_out(played, order, spied) for order in orders]
    gaps = [played_out(best.ground, order, spied) - score for order, score in zip(orders, scores, strict=True)]
    sampling = variance(gaps) * (1 / len(orders) - 1 / len(every))
    return Miss(worth / POINT - mean(scores), ((best.worth - worth) / POINT - mean(gaps)) ** 2 - sampling)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--rounds", type=int, nargs="+", default=[1, 2, 3, 4], choices=[1, 2, 3, 4])
    parser.add_argument("--spied", action="store_true")
    options, dice = parser.parse_args(), Dice(0)
    rules = rules_of(frozenset(["spy"] if options.spied else []))
    games = (play_deal(PARK_1, deal(f"noise {n}"), PLAYERS[n % 2], rules) for n in range(options.games))
    parks = [park for park, route in map(finish, games) if route]
    for built in (number - 1 for number in options.rounds):
        misses = [miss for park in parks if (miss := measure(park, built, dice, options.spied))]
        error = max(0, mean(miss.gap_squared for miss in misses)) ** 0.5
        bias = mean(miss.score for miss in misses)
        print(
            f"round {built + 1}: noise {ONE_IN_TWENTY * error:.2f}, bias {bias:+.2f}, from {len(misses)} parks",
            flush=True,
        )


if __name__ == "__main__":
    main()
