"""What the page fills in and marks round the path, against brute force."""

from itertools import permutations
from random import Random

import pytest

from dinoland.advice.hearts import chose_hearts
from dinoland.advice.hints import shared_steps, walk_tip
from dinoland.advice.path import detoured, first_path, shortest_path
from dinoland.advice.reach import fences_in_view, spare_lawn
from dinoland.advice.room import fit_of, lookouts, room_for
from dinoland.advice.thinking import finish
from dinoland.match.referee import BASE_GAME
from dinoland.rules.built_in import PARK_1
from dinoland.rules.grid import Gates, beside, distance, flood
from dinoland.rules.park import Park, cuts_gates_off, enclosure, facing, legal_placements
from dinoland.rules.route import check_route, headings, score, sightings
from dinoland.rules.sheet import FACES
from dinoland.rules.wishes import hearts, wishes
from tests.advice.parks import every_route, random_park, resized


def test_the_first_path_is_a_shortest_way_through_a_centre_cell_between_any_gates():
    for gates in permutations(PARK_1.grid.gates(), 2):
        if (start := gates[0].cell) != (end := gates[1].cell):
            park = Park(PARK_1, Gates(*gates))
            check_route(park, path := first_path(park))
            assert set(path) & set(PARK_1.centre)
            assert len(path) == 1 + min(distance(start, cell) + distance(cell, end) for cell in PARK_1.centre)


@pytest.mark.parametrize("size", [(3, 3), (4, 12), (12, 12)])
def test_any_sheet_has_a_first_path_wherever_its_centre_is(size):
    chance = Random(size[0])
    for number in range(30):
        sheet = resized(*size)
        park = random_park(number, number % 3, sheet._replace(centre=(chance.choice(sheet.grid.cells()),)))
        check_route(park, first_path(park))


@pytest.mark.parametrize("number", range(10))
def test_a_detour_is_found_whenever_the_gates_are_joined_and_an_untouched_path_stays(number):
    park = random_park(number, 4)
    path = Random(number).choice([route for route, _ in zip(every_route(park), range(200), strict=False)])
    for placement in (one for face in FACES for one in legal_placements(park, face)):
        after, cells = park.with_placement(placement), enclosure(PARK_1, placement).cells
        detour = detoured(path, after)
        assert (detour is None) == cuts_gates_off(park, placement)
        if detour:
            check_route(after, detour)
            assert (detour == path) == cells.isdisjoint(path)


@pytest.mark.parametrize("number", range(12))
def test_room_eyes_and_spare_lawn_agree_with_trying_every_route_and_every_place(number):
    park = random_park(number, 5)
    routes = list(every_route(park))
    path, faced = Random(number).choice(routes), set()
    assert len(shortest_path(park)) == min(map(len, routes))
    assert {facing((one.cell, one.side)) for way in routes for one in sightings(park, way)} <= {*fences_in_view(park)}
    assert not any(spare_lawn(park).intersection(route) for route in routes)
    assert spare_lawn(park) >= park.layout.empty - flood(park.gates.entrance.cell, park.layout.empty)
    for face in FACES:
        safe = [enclosure(PARK_1, one) for one in legal_placements(park, face) if not cuts_gates_off(park, one)]
        clear = [one for one in safe if one.cells.isdisjoint(path)]
        room = room_for(park, path, face, BASE_GAME)
        assert room.fit == fit_of(park, path, face, BASE_GAME) == ("clear" if clear else "cuts" if safe else "none")
        assert room.cells == {cell for one in clear or safe for cell in one.cells}
        faced |= {facing(edge) for one in safe for edge in one.fences}
    looks = zip(path, headings(park, path), strict=True)
    eyes = [look for look in looks if look in faced and beside(*look) not in path]
    assert lookouts(park, frozenset(), path, FACES, BASE_GAME) == eyes


def test_hearts_were_chosen_only_if_no_walk_with_as_many_scores_more():
    verdicts = set()
    for number in range(60):
        park, wished = random_park(number), wishes(str(number))
        walks = {route: (score(park, route), hearts(wished, park, route)) for route in every_route(park)}
        best = max(walks, key=walks.get)
        for route, (points, won) in sorted(walks.items(), key=lambda walk: walk[1][::-1])[-40:]:
            is_beaten = any(more > points and many >= won for more, many in walks.values())
            verdicts.add(chosen := chose_hearts(wished, park, route, best))
            assert chosen == (points < walks[best][0] and not is_beaten)
    assert verdicts == {True, False}


@pytest.mark.parametrize("number", range(10))
def test_a_hint_for_the_walk_keeps_all_of_it_that_a_best_walk_could(number):
    park = random_park(number)
    routes = list(every_route(park))
    most = max(score(park, route) for route in routes)
    best = [route for route in routes if score(park, route) == most]
    for route in *Random(number).choices(routes, k=10), best[-1]:
        tip = finish(walk_tip(park, route))
        assert (tip.why, tip.points) == ("finish" if route in best else "bend", most)
        assert any(one[: len(tip.route)] == tip.route for one in best)
        assert shared_steps(tip.route, route) == max(shared_steps(one, route) for one in best)
