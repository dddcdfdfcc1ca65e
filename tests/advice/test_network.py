from statistics import mean

import pytest

from dinoland.advice.bitboard import bitboard_of
from dinoland.advice.kit import kit_of
from dinoland.advice.rival.judges import by_network, is_fitted
from dinoland.advice.rival.outlook import POINT, Outlook
from dinoland.advice.rival.planner import Planner
from dinoland.advice.thinking import finish
from dinoland.rules.built_in import PARK_1
from dinoland.rules.grid import OPPOSITE, Gate, Gates
from dinoland.rules.park import Park, enclosure
from tests.advice.parks import random_park, resized


def upside_down(park):
    def flip(cell, side):
        return (cell[0], 7 - cell[1]), OPPOSITE[side] if side in "ns" else side

    def flipped(placement):
        fences = {flip(*edge): fence for edge, fence in enclosure(PARK_1, placement).fences.items()}
        every = (piece.placement for piece in kit_of(PARK_1).pieces(placement.face))
        return next(one for one in every if enclosure(PARK_1, one).fences == fences)

    return Park(PARK_1, Gates(*(Gate(*flip(*gate)) for gate in park.gates)), tuple(map(flipped, park.placements)))


@pytest.mark.parametrize("seed", range(5))
def test_a_park_and_its_reflection_are_worth_the_same(seed):
    park = random_park(seed, seed + 1)
    one, other = (by_network(kit_of(PARK_1), bitboard_of(each), Outlook()) for each in (park, upside_down(park)))
    assert one == other


@pytest.mark.parametrize("spied", [False, True])
def test_the_network_is_near_the_exact_worth_of_five_enclosures(spied):
    planner = Planner(kit_of(PARK_1), by_network, Outlook(spied), budget=1)
    grounds = [bitboard_of(park) for seed in range(40) if len((park := random_park(seed, 5)).placements) == 5]
    errors = [by_network(planner.kit, one, planner.outlook) - finish(planner.look_ahead(one)) for one in grounds]
    assert mean(map(abs, errors)) < 2 * POINT


def test_the_network_is_kept_to_the_sheet_that_it_was_fitted_on():
    assert is_fitted(PARK_1._replace(name="renamed"))
    assert not is_fitted(resized(8, 7))
    assert not is_fitted(PARK_1._replace(may_mirror=False))
    assert not is_fitted(PARK_1._replace(species=PARK_1.species[::-1]))
