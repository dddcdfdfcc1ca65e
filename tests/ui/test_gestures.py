import pytest

from dinoland.rules.built_in import PARK_1
from dinoland.rules.grid import Gates, cell_name, parse_cell, parse_gate
from dinoland.rules.park import Park, Placement, enclosure, legal_placements
from dinoland.rules.sheet import FACES
from dinoland.ui.events import Key, Pointer
from dinoland.ui.keys import meaning
from dinoland.ui.play.gestures.placing import Placing
from dinoland.ui.play.gestures.tracing import Tracing

# A Velociraptor on f1, g1 and g2.
PARK = Park(PARK_1, Gates(parse_gate("a1w"), parse_gate("g8s")), (Placement(1, parse_cell("f1")),))


def pointing(gesture, *steps, touch=True):
    for step in steps:
        kind, name = step.split()
        x, y = parse_cell(name)
        gesture = gesture.point(Pointer(kind, x + 0.5, y + 0.5, touch))
    return gesture


def traced(*steps):
    return " ".join(map(cell_name, pointing(Tracing.begin(PARK), *steps).route))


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


def test_a_mouse_previews_until_it_clicks():
    hand = Placing(PARK_1, 2)
    assert pointing(hand, "hover d4").placement == hand.tap(parse_cell("d4")).placement
    assert pointing(hand, "hover d4", "leave d4").placement is None
    assert pointing(hand, "down d4", "up d4", "hover a8", "leave a8").cursor == parse_cell("d4")


def test_a_fast_drag_fills_the_line_up_to_the_first_blocked_cell():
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
    assert pointing(Tracing.begin(PARK), "down c3").fault == "route-gap"


def test_the_route_stops_at_the_exit():
    assert traced("down a8", "down g8", "down g7").endswith("f8 g8")


def test_a_stored_trail_is_kept_as_far_as_it_is_legal():
    assert Tracing.begin(PARK, tuple(map(parse_cell, ["a1", "a2", "c5", "c6"]))).route == ((0, 0), (0, 1))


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
