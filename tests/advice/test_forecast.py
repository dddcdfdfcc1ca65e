from itertools import islice
from random import Random

import pytest

from dinoland.advice.forecast import Forecast, foresee, survey
from dinoland.advice.route.best import best_route
from dinoland.advice.thinking import finish
from dinoland.match.record import Setup
from dinoland.match.referee import BASE_GAME
from dinoland.rules.built_in import PARK_1
from dinoland.rules.grid import Grid, flood
from dinoland.rules.park import Placement, facing, gates_joined, legal_placements
from dinoland.rules.route import can_reach_exit, score, sightings, step_fault
from dinoland.rules.sheet import FACES
from tests.games import new_match, play_on, stranded


def every_route(park, route):
    if route[-1] == park.gates.exit.cell:
        yield route
    elif can_reach_exit(park, route):
        for cell in park.sheet.grid.neighbours(route[-1]):
            if not step_fault(park, route, cell):
                yield from every_route(park, (*route, cell))


def park_after(moves, number, sheet=PARK_1):
    return play_on(new_match(Setup(f"forecast {number}", sheet)), Random(number), moves=moves).plots[0].park


@pytest.mark.parametrize("number", range(12))
def test_it_agrees_with_trying_every_route_and_every_place(number):
    park = park_after(5, number)
    forecast, routes = finish(foresee(park, BASE_GAME)), list(every_route(park, (park.gates.entrance.cell,)))
    assert forecast[:2] == (max((score(park, route) for route in routes), default=None), True)
    assert {facing((seen.cell, seen.side)) for route in routes for seen in sightings(park, route)} <= forecast.in_view
    assert all(facing(edge)[0] in park.layout.empty for edge in forecast.in_view)
    assert not any(forecast.shut_off.intersection(route) for route in routes)
    assert forecast.shut_off >= park.layout.empty - flood(park.gates.entrance.cell, park.layout.empty)
    assert forecast.route in routes
    assert len(forecast.route) == min(len(route) for route in routes if score(park, route) == forecast.score)
    assert forecast.no_room == {
        face
        for face in FACES
        if not any(gates_joined(park.with_placement(one)) for one in legal_placements(park, face))
    }


def test_an_empty_park_is_worth_nothing_and_a_cut_one_has_no_walk():
    assert finish(foresee(park_after(0, 0), BASE_GAME)) == Forecast(0)
    assert finish(foresee(stranded().plots[0].park, BASE_GAME)).score is None


@pytest.mark.parametrize("number", range(3))
def test_one_place_after_another_is_judged_afresh_even_when_a_forecast_was_given_up(number):
    empty, chance = park_after(0, number), Random(number)
    places = list(legal_placements(empty, 1 + number))
    for park in map(empty.with_placement, chance.sample(places, 8)):
        list(islice(foresee(park, BASE_GAME), chance.randrange(30)))
        assert finish(foresee(park, BASE_GAME)).score == best_route(park).score


def test_it_is_exact_on_our_sheet_however_open_and_a_floor_on_a_large_one():
    for park in (park_after(1 + number % 4, number) for number in range(16)):
        assert finish(foresee(park, BASE_GAME))[:2] == best_route(park)[1:]
    large = finish(foresee(park_after(2, 0, PARK_1._replace(grid=Grid(12, 12))), BASE_GAME))
    assert (large.exact, large.score > 0) == (False, True)


@pytest.mark.parametrize("built", [0, 1, 3])
def test_thinking_ahead_gives_each_safe_place_the_forecast_and_the_route_that_it_has_alone(built):
    park, held = park_after(built, 5), Placement(1, (0, 0), 1, False)
    found = finish(survey(park, BASE_GAME, held))
    lying_so = (one for one in legal_placements(park, 1) if one[2:] == held[2:])
    assert set(found) == {one for one in lying_so if gates_joined(park.with_placement(one))} != set()
    for placement in reversed(found):
        assert found[placement] == finish(foresee(park.with_placement(placement), BASE_GAME))
