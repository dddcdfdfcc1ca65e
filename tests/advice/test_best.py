import json
from pathlib import Path
from random import Random

import pytest

from dinoland.advice.bitboard import bitboard_of
from dinoland.advice.route.best import QUICK, best_route, search_route
from dinoland.advice.route.lanes import ceiling, lanes_of
from dinoland.advice.route.sweep import sweep_exactly
from dinoland.advice.thinking import finish
from dinoland.rules.park import gates_joined
from dinoland.rules.route import check_route, score, step_fault, turned_round
from tests.advice.parks import every_route, make_park, place, random_park, resized

GOLDEN = [json.loads(line) for line in (Path(__file__).parents[1] / "golden/parks.jsonl").read_text().splitlines()]
LEGAL = [case for case in GOLDEN if "best" in case["expected"]]


def small_park(seed):
    sheet, rounds = [(resized(7, 8), 6), (resized(5, 5), 2), (resized(8, 3), 2), (resized(4, 6, False), 1)][seed % 4]
    park = random_park(seed, rounds, sheet, joined=seed % 5 > 0)
    return park if len(park.layout.empty) <= 31 else small_park(seed + 1000)  # Trying every route must be quick.


@pytest.mark.parametrize("case", LEGAL)
def test_golden_parks_have_their_recorded_best(case):
    given = case["park"]
    park = make_park(given["entrance"], given["exit"], *(place(**built) for built in given["enclosures"]))
    for walked, key in (park, "best"), (turned_round(park), "best_spy"):
        best = best_route(walked)
        assert (best and best.score) == case["expected"][key]


@pytest.mark.parametrize("seed", range(120))
def test_best_route_is_the_shortest_of_the_best_of_every_route(seed):
    park = small_park(seed)
    merits = [(score(park, route), -len(route)) for route in every_route(park)]
    best, ground = best_route(park), bitboard_of(park)
    assert ground.joined == gates_joined(park) == bool(merits) == bool(best)
    if best:
        check_route(park, best.route)
        assert best.exact
        assert (best.score, -len(best.route)) == max(merits)
        assert best.score == score(park, best.route) <= ceiling(ground, lanes_of(ground))
        path = finish(sweep_exactly(ground, lanes_of(ground), ground.board.entrance))
        assert (path.points + ground.points(ground.board.first_look), -len(path.cells)) == max(merits)


@pytest.mark.parametrize("seed", range(120, 200))
def test_best_route_carries_on_from_a_trail(seed):
    park, chance = small_park(seed), Random(seed)
    trail = (park.gates.entrance.cell,)
    for _ in range(chance.randrange(1, 8)):
        if steps := [cell for cell in park.sheet.grid.neighbours(trail[-1]) if not step_fault(park, trail, cell)]:
            trail += (chance.choice(steps),)
    best = best_route(park, trail)
    assert (best and best.score) == max((score(park, route) for route in every_route(park, trail)), default=None)
    if best:
        check_route(park, best.route)
        assert best.route[: len(trail)] == trail


def test_an_empty_park_gets_a_straight_route():
    assert best_route(make_park("a3w", "g3e")).route == tuple((x, 2) for x in range(7))


@pytest.mark.parametrize("rounds", [1, 2, 3])
def test_an_open_park_is_solved_exactly_and_no_budget_does_better(rounds):
    park = random_park(rounds, rounds)
    best, hurried = best_route(park), best_route(park, budget=QUICK // 10)
    check_route(park, best.route)
    assert best.exact
    assert best.score == score(park, best.route) >= hurried.score


def test_the_quick_budget_is_exact_for_finished_parks():
    assert all(best_route(random_park(seed), budget=QUICK).exact for seed in range(60))


def test_a_huge_park_gets_a_legal_route_that_more_work_improves():
    park = random_park(3, 4, resized(12, 12))
    found = [best_route(park, budget=budget) for budget in (0, QUICK, 10 * QUICK)]
    for best in found:
        check_route(park, best.route)
        assert (best.score, best.exact) == (score(park, best.route), False)
    assert 0 < found[0].score < found[2].score


def test_a_long_search_pauses_and_its_progress_only_rises():
    progress = list(search_route(random_park(3, 4, resized(12, 12)), budget=4 * QUICK))
    assert len(progress) > 40
    assert [0, *progress, 1] == sorted([0, *progress, 1])
