from functools import reduce
from random import Random

import pytest

from dinoland.advice.route.best import best_route
from dinoland.match.record import Setup
from dinoland.rules.built_in import PARK_1
from dinoland.rules.grid import Gate, Gates, Grid
from dinoland.rules.park import Park, Placement, build, enclosure, legal_placements, open_park, placement_fault
from dinoland.rules.route import score, step_fault, turned_round
from dinoland.rules.shape import oriented
from tests.games import finished, new_match, play_on


def every_route(park, route=None):
    route = route or (park.gates.entrance.cell,)
    if route[-1] == park.gates.exit.cell:
        yield route
    for cell in park.sheet.grid.neighbours(route[-1]):
        if not step_fault(park, route, cell):
            yield from every_route(park, (*route, cell))


@pytest.mark.parametrize(("side", "count"), [(2, 2), (3, 12), (4, 184), (5, 8512)])
def test_corner_to_corner_routes_match_oeis_a007764(side, count):
    gates = Gates(Gate((0, 0), "n"), Gate((side - 1, side - 1), "s"))
    assert sum(1 for _ in every_route(Park(PARK_1._replace(grid=Grid(side, side)), gates))) == count


def flip(cell):
    return PARK_1.grid.width - 1 - cell[0], cell[1]


def mirror_image(park):
    def placement(face, at, turns, mirrored):
        width = oriented(PARK_1.shape(face), turns, mirrored).width
        return Placement(face, flip((at[0] + width - 1, at[1])), -turns % 4, not mirrored)

    gates = Gates(*(Gate(flip(cell), {"e": "w", "w": "e"}.get(side, side)) for cell, side in park.gates))
    return reduce(build, (placement(*built) for built in park.placements), open_park(PARK_1, gates))


@pytest.mark.parametrize("seed", range(40))
def test_a_mirrored_park_scores_the_same(seed):
    park, route, *_ = finished(f"mirror {seed}").plots[0]
    image = mirror_image(park)
    assert image.layout.ruined == park.layout.ruined
    assert score(image, tuple(map(flip, route))) == score(park, route)
    assert best_route(image).score == best_route(park).score
    assert best_route(turned_round(image)).score == best_route(turned_round(park)).score


@pytest.mark.parametrize("seed", range(10))
def test_ruin_does_not_depend_on_the_order_of_building(seed):
    park = finished(f"order {seed}").plots[0].park
    backwards = park._replace(placements=park.placements[::-1])
    assert {5 - index for index in backwards.layout.ruined} == park.layout.ruined


@pytest.mark.parametrize("seed", range(12))
def test_legal_placements_are_all_that_brute_force_finds(seed):
    match = play_on(new_match(Setup(f"legal {seed}")), Random(seed), moves=seed % 6)
    park, face = match.plots[0].park, match.face(0)

    def look(placement):
        return frozenset(enclosure(PARK_1, placement).fences.items())

    tried = (
        Placement(face, (x, y), turns, mirrored)
        for x in range(-1, 8)
        for y in range(-1, 9)
        for turns in range(4)
        for mirrored in (False, True)
    )
    listed = list(map(look, legal_placements(park, face)))
    assert len(listed) == len(set(listed))
    assert set(listed) == {look(placement) for placement in tried if not placement_fault(park, placement)}
