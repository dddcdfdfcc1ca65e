from itertools import islice
from random import Random

import pytest

from dinoland.rules.built_in import PARK_1
from dinoland.rules.grid import SIDES, Gates, beside, cell_name, parse_cell, parse_gate
from dinoland.rules.park import Park, Placement, enclosure, legal_placements, placement_fault
from dinoland.rules.route import check_route
from dinoland.rules.sheet import FACES
from dinoland.ui.board.gestures.bending import Bending
from dinoland.ui.board.gestures.placing import Placing
from dinoland.ui.core.events import Key, Pointer
from dinoland.ui.core.keys import meaning
from tests.advice.parks import every_route, random_park

# A Velociraptor on f1, g1 and g2.
PARK = Park(PARK_1, Gates(parse_gate("a1w"), parse_gate("g8s")), (Placement(1, parse_cell("f1")),))


def pointing(gesture, *steps, touch=True):
    for step in steps:
        kind, name = step.split()
        x, y = parse_cell(name)
        gesture = gesture.point(Pointer(kind, x + 0.5, y + 0.5, touch))
    return gesture


def route(names):
    return tuple(map(parse_cell, names.split()))


ALONG_THE_WALL = route("a1 a2 a3 a4 a5 a6 a7 a8 b8 c8 d8 e8 f8 g8")


def bent(*steps):
    return pointing(Bending.on(PARK, ALONG_THE_WALL), *steps).route


def traced(*steps):
    return " ".join(map(cell_name, pointing(Bending.from_stored(PARK, (), on_paper=True), *steps).route))


def cells(placing):
    return enclosure(PARK_1, placing.placement).cells


@pytest.mark.parametrize("face", FACES)
def test_one_tap_reaches_every_placement(face):
    for placement in legal_placements(PARK, face):
        hand = Placing(PARK_1, face, placement.turns, placement.mirrored)
        assert placement in {hand.tap(cell).placement for cell in enclosure(PARK_1, placement).cells}


@pytest.mark.parametrize("face", FACES)
def test_turning_stays_inside_and_comes_back_round(face):
    for cell in PARK_1.grid.cells():
        start = placing = Placing(PARK_1, face).tap(cell)
        for _ in range(4):
            placing = placing.turn()
            assert all(map(PARK_1.grid.holds, cells(placing) | cells(placing.mirror())))
        assert placing == start == start.mirror().mirror()


@pytest.mark.parametrize("turns", range(4))
def test_mirror_flips_what_is_on_screen_left_to_right(turns):
    placing = Placing(PARK_1, 6, turns).tap(parse_cell("d4"))
    assert cells(placing.mirror()) == {(2 * placing.placement.at[0] + 2 - x, y) for x, y in cells(placing)}


def test_a_dragged_enclosure_rides_above_the_finger_and_under_the_mouse():
    steps = "down b2", "drag d7", "up d7"
    assert max(y for _, y in cells(pointing(Placing(PARK_1, 6), *steps))) < parse_cell("d7")[1]
    assert parse_cell("d7") in cells(pointing(Placing(PARK_1, 6), *steps, touch=False))


def test_an_enclosure_that_is_taken_hold_of_moves_as_far_as_the_finger_does():
    lying = Placing(PARK_1, 6).tap(parse_cell("d4"))
    moved = pointing(lying, "down d4", "drag c6", "up c6")
    assert cells(moved) == {(x - 1, y + 2) for x, y in cells(lying)}


def test_a_mouse_previews_until_it_clicks():
    hand = Placing(PARK_1, 2)
    assert pointing(hand, "hover d4").placement == hand.tap(parse_cell("d4")).placement
    assert pointing(hand, "hover d4", "leave d4").placement is None
    assert pointing(hand, "down d4", "up d4", "hover a8", "leave a8").cursor == parse_cell("d4")


def test_on_paper_a_fast_drag_fills_the_line_up_to_the_first_blocked_cell():
    assert traced("down a1", "drag a6") == "a1 a2 a3 a4 a5 a6"
    assert traced("down a1", "drag g1") == "a1 b1 c1 d1 e1"


def test_dragging_backs_up_only_along_the_tail():
    loop = "down a1", "drag a3", "drag b3", "drag b1"
    assert traced(*loop, "drag a1") == "a1 a2 a3 b3 b2 b1"
    assert traced(*loop, "drag b2") == "a1 a2 a3 b3 b2"
    assert traced(*loop, "drag b3", "drag a3") == "a1 a2 a3"


def test_lifting_keeps_the_route_and_a_tap_cuts_it_back():
    assert traced("down a1", "drag a4", "up a4", "hover c4") == "a1 a2 a3 a4"
    assert traced("down a4", "up a4", "down a2", "up a2") == "a1 a2"


def test_a_cut_corner_is_filled_and_a_far_tap_is_refused():
    assert traced("down a1", "drag b2") == "a1 b1 b2"
    assert pointing(Bending.from_stored(PARK, (), on_paper=True), "down c3").fault == "route-gap"


def test_the_route_stops_at_the_exit():
    assert traced("down a8", "down g8", "down g7").endswith("f8 g8")


def test_a_stored_trail_is_kept_as_far_as_it_is_legal():
    assert Bending.from_stored(PARK, route("a1 a2 c5 c6"), on_paper=True).route == route("a1 a2")


@pytest.mark.parametrize(
    ("stored", "kept"), [("a1 a2 b2 c5", "a1 a2 b2"), ("a1 b1 b2 b3 a3 a2", "a1 b1 b2 b3 a3"), ("g8 g7", "a1")]
)
def test_a_half_drawn_route_becomes_the_start_of_the_path_as_far_as_it_leads_anywhere(stored, kept):
    bending = Bending.from_stored(PARK, route(stored), on_paper=False)
    check_route(PARK, bending.route)
    assert bending.led == bending.route[: len(route(kept))] == route(kept)


@pytest.mark.parametrize(
    ("steps", "stretch"),
    [
        ("down a4, drag b4", "a4 b4 b5 a5"),
        ("down a4, drag c4", "a4 b4 c4 c5 b5 a5"),
        ("down a4, drag b4, drag b6", "a4 b4 b5 b6 a6"),
        ("down a4, drag c4, drag b4, drag a4", "a4 a5"),  # taken back
        ("down a5, drag b5, drag b3, drag a3", "a3 b3 b4 b5 a5"),  # against the visitors' way
        ("down a6, drag a3, drag b3", "a3 b3 b4 a4"),  # back along the path, and then off it
    ],
)
def test_a_drag_changes_one_stretch_and_keeps_the_rest(steps, stretch):
    first, *_, last = route(stretch)
    wanted = ALONG_THE_WALL[: ALONG_THE_WALL.index(first)] + route(stretch)
    assert bent(*steps.split(", "), "up a1") == wanted + ALONG_THE_WALL[ALONG_THE_WALL.index(last) + 1 :]


def test_a_drag_from_the_exit_draws_the_last_steps():
    assert bent("down g8", "drag g7", "drag e7", "up e7") == (*ALONG_THE_WALL[:-2], *route("e7 f7 g7 g8"))


def test_a_drag_into_a_dead_end_leaves_the_last_whole_path():
    inwards = "down a3", "drag c3", "drag c1", "drag b1", "drag b2"
    stuck = pointing(Bending.on(PARK, ALONG_THE_WALL), *inwards)
    assert (stuck.dead_end, stuck.route) == (route("c1 b1 b2"), bent(*inwards[:3]))
    assert bent(*inwards, "up b2") == stuck.route


def test_a_finger_goes_round_the_enclosure_in_hand_and_stops_at_a_built_one():
    raptor = Placement(1, parse_cell("c4"))
    park, steps = PARK.with_placement(raptor), ("down a4", "drag f4")
    assert pointing(Bending.on(park, ALONG_THE_WALL), *steps).led[-1] == parse_cell("b4")
    in_hand = Bending.on(park, ALONG_THE_WALL, enclosure(PARK_1, raptor).cells)
    assert pointing(in_hand, *steps).led[3:] == route("a4 b4 b3 c3 d3 e3 f3 f4")


def test_a_wobble_over_a_line_bends_nothing():
    held = pointing(Bending.on(PARK, ALONG_THE_WALL), "down a4")
    assert held.point(Pointer("drag", 1.1, 3.9, True)).route == ALONG_THE_WALL
    assert held.point(Pointer("drag", 1.2, 3.9, True)).route != ALONG_THE_WALL


def test_no_stray_tap_wipes_a_long_walk():
    snake = route("a1 a2 a3 a4 a5 a6 a7 a8 b8 b7 b6 b5 b4 b3 b2 c2 c3 c4 c5 c6 c7 c8 d8 d7 d6 d5 d4 d3 d2 d1 e1 e2")
    snake += route("e3 e4 e5 e6 e7 e8 f8 g8")
    for cell in PARK_1.grid.cells():
        assert len(Bending.on(PARK, snake).tap(cell).route) * 2 >= len(snake)


@pytest.mark.parametrize("number", range(8))
def test_tapping_the_cells_of_any_route_in_order_gives_that_route(number):
    park, chance = random_park(number), Random(number)
    routes = list(islice(every_route(park), 300))
    for wanted in chance.choices(routes, k=20):
        bending = Bending.on(park, chance.choice(routes))
        for cell in wanted[chance.randrange(2) :]:
            bending = pointing(bending, f"down {cell_name(cell)}", f"up {cell_name(cell)}")
        assert bending.route == wanted


@pytest.mark.parametrize("face", FACES)
def test_a_tap_that_is_one_cell_off_a_legal_place_takes_it(face):
    for cell in PARK_1.grid.cells():
        exact, helped = (Placing(PARK_1, face, park=park).tap(cell).placement for park in (None, PARK))
        near = [exact._replace(at=beside(exact.at, side)) for side in SIDES]
        legal = [one for one in near if not placement_fault(PARK, one)]
        assert helped in (legal if legal and placement_fault(PARK, exact) else [exact])


@pytest.mark.parametrize("face", FACES)
def test_turn_and_mirror_keep_the_first_enclosure_on_a_star(face):
    empty = PARK._replace(placements=())
    for placement in legal_placements(empty, face):
        start = placing = Placing(PARK_1, face, park=empty).put(placement)
        for _ in range(4):
            placing = placing.turn()
            assert not placement_fault(empty, placing.placement)
            assert not placement_fault(empty, placing.mirror().placement)
        assert placing == start


@pytest.mark.parametrize(
    ("key", "action"),
    [
        (Key("z", "KeyW", control=True), "undo"),  # AZERTY
        (Key("Z", "KeyZ", control=True, shift=True), "redo"),
        (Key("Process", "KeyR"), "turn"),  # Zhuyin
        (Key("ㄐ", "KeyR"), "turn"),
        (Key("к", "KeyR"), "turn"),
        (Key("R", "KeyR", shift=True), "turn"),
        (Key("m", "Semicolon"), "mirror"),
        (Key("?", "KeyM", shift=True), "keys"),
        (Key("r", "KeyR", control=True), None),
    ],
)
def test_other_keyboards(key, action):
    press = meaning(key, letter_keys=True)
    assert (press and press.action) == action


def test_letter_keys_can_be_switched_off():
    assert meaning(Key("r", "KeyR"), letter_keys=False) is None
    assert meaning(Key("Enter"), letter_keys=False).action == "confirm"
