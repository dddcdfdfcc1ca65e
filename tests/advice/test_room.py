import pytest

from dinoland.advice.bitboard import bitboard_of, look_index
from dinoland.advice.kit import kit_of
from dinoland.advice.rival.places import count_room
from dinoland.advice.route.lanes import lanes_of
from dinoland.rules.grid import SIDES
from dinoland.rules.park import cuts_gates_off, enclosure, legal_placements
from dinoland.rules.route import points_ahead
from dinoland.rules.shape import make_shape
from dinoland.rules.sheet import FACES, Species
from tests.advice.parks import random_park, resized

SHEETS = [resized(7, 8), resized(9, 4, may_mirror=False), resized(5, 12)]


@pytest.mark.parametrize("seed", range(21))
def test_bits_agree_with_the_rules_on_places_and_points(seed):
    park = random_park(seed, seed % 7, SHEETS[seed % 3])
    kit, ground, face = kit_of(park.sheet), bitboard_of(park), FACES[seed % 6]
    legal = list(legal_placements(park, face))
    assert [piece.placement for piece in kit.legal(ground, face)] == legal
    assert [piece.placement for piece in kit.safe(ground, face)] == [p for p in legal if not cuts_gates_off(park, p)]
    for look in ((cell, side) for cell in park.layout.empty for side in SIDES):
        assert ground.points(1 << look_index(park.sheet.grid, *look)) == points_ahead(park, *look)


@pytest.mark.parametrize("seed", range(9))
def test_room_counts_each_safe_set_of_cells_once(seed):
    sheet = SHEETS[seed % 3]
    plain = tuple(Species(name, make_shape(frozenset(shape.cells), {})) for name, shape in sheet.species)
    park = random_park(seed, 1 + seed % 4, sheet._replace(species=plain))
    ground = bitboard_of(park)
    for face, (safe, _) in zip(FACES, count_room(kit_of(park.sheet), ground, lanes_of(ground), FACES), strict=True):
        places = (one for one in legal_placements(park, face) if not cuts_gates_off(park, one))
        assert safe == len({enclosure(park.sheet, one).cells for one in places})
