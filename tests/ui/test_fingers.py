"""Pinches and stray fingers, undo while tracing, wrong clocks, and hints in a match."""

import pytest

from dinoland.match.record import Seat, Setup
from dinoland.records.codes.links import record_address
from dinoland.ui.core.events import Pointer
from dinoland.ui.core.fingers import Fingers
from tests.games import finished, new_match, played_like
from tests.ui.tab import TODAY, Tab

GAME = played_like("easy", "fern")
*BUILDS, WALK = GAME.record.seats[0].moves


def at(kind, x, y=0):
    return Pointer(kind, x, y, True)


@pytest.mark.parametrize(
    ("steps", "heard"),
    [
        ([(1, "down", 1, 0), (2, "down", 3, 10), (1, "drag", 0), (2, "drag", 5), (2, "up", 5)], "down void"),
        ([(1, "down", 1, 0), (2, "down", 3, 90), (2, "drag", 5), (2, "up", 5)], "down void down void"),
        ([(1, "down", 1, 0), (2, "down", 3, 400), (1, "drag", 0), (2, "drag", 5)], "down void down void"),
        (
            [(1, "down", 1, 0), (2, "down", 3, 900), (2, "drag", 5), (2, "up", 5), (1, "up", 1)],
            "down void down drag up",
        ),
        ([(1, "down", 1, 0), (1, "drag", 2), (2, "down", 6, 50), (2, "up", 6), (1, "drag", 3)], "down drag drag"),
    ],
    ids=["pinch", "pinch on a thumb", "slow pinch", "resting finger", "stray finger"],
)
def test_only_one_finger_plays(steps, heard):
    fingers = Fingers()
    ways = {"down": fingers.land, "drag": fingers.move, "up": fingers.lift}
    told = [one for finger, kind, x, *time in steps for one in ways[kind](finger, at(kind, x), *time)]
    assert " ".join(one.kind for one in told) == heard


def tracing(practice=False):
    tab = Tab("#seed=fern")
    if practice:
        tab.finish(GAME).press("again")
    tab.play(*BUILDS)
    for cell in WALK.route[:5]:
        tab.tap(cell)
    return tab


def test_a_pinch_leaves_the_route_and_the_enclosure_as_they_were():
    tab = tracing()
    path = tab.path
    for kind in "down", "drag":
        tab.point(kind, WALK.route[4 if kind == "down" else 9])
    assert tab.path != path
    tab.point("void", WALK.route[9])
    assert tab.path == tab.reloaded().path == path
    tab.open("").tap("d4")
    held = tab.having("data-held")
    tab.point("down", "a1")
    tab.point("void", "a1")
    assert tab.having("data-held") == held


def test_undo_and_redo_go_a_bend_at_a_time_in_the_last_walk():
    tab = tracing(practice=True)
    tab.press("clear")
    paths = [tab.path]
    for cell in WALK.route:
        tab.tap(cell)
        paths += [tab.path] * (tab.path != paths[-1])
    assert len(paths) > 2
    for path in paths[-2::-1]:
        tab.press("undo")
        assert tab.path == path
    for path in paths[1:]:
        tab.press("redo")
        assert tab.path == path
    while tab.phase == "route":
        tab.press("undo")
    assert len(tab.having("data-built")) == 5


def test_a_fast_clock_that_is_put_right_gives_todays_daily():
    tab = Tab(time="2027-01-09 12:00").play(*finished("2027-01-09").record.seats[0].moves[:2])
    tab.time = f"{TODAY} 12:00"
    assert tab.reloaded().game.setup.seed == TODAY
    tab.wake()
    assert tab.game.setup.seed == TODAY


def test_a_slow_clock_gets_a_word_about_the_clock():
    tab = Tab(record_address(finished(TODAY).record), time="2027-01-01 12:00")
    assert "check this device's clock: it says 2027-01-01" in tab.text


def test_escape_closes_the_list_of_keys():
    tab = Tab()
    tab.key("?")
    tab.key("Escape")
    assert tab.phase == "build"


def test_the_higher_score_wins_a_match_with_a_hint():
    strong, weak = (match.record.seats[0].moves for match in (played_like("expert", "fern"), finished("fern")))
    match = new_match(Setup("fern"), Seat(5, "Amy", moves=strong, hinted=True), Seat(6, rival="easy", moves=weak))
    tab = Tab(record_address(match.record))
    tab.press("claim")
    tab.claim()
    assert f"You win by {match.plots[0].score - match.plots[1].score} (hinted)" in tab.text
    assert f"You {match.plots[0].score} (hinted), Pip {match.plots[1].score}" in tab.text


def test_a_palm_plays_nothing_beside_a_pen_or_when_the_system_cancels_it():
    fingers = Fingers()
    told = fingers.land(1, at("down", 6), 0) + fingers.land(2, at("down", 1), 10, pen=True)
    told += fingers.land(3, at("down", 5), 500) + fingers.move(1, at("drag", 4)) + fingers.move(2, at("drag", 2))
    told += fingers.lift(3, at("cancel", 5)) + fingers.lift(2, at("up", 2))
    assert [(one.kind, one.x) for one in told] == [("down", 6), ("void", 6), ("down", 1), ("drag", 2), ("up", 2)]
    assert [one.kind for one in fingers.land(4, at("down", 3), 900) + fingers.lift(4, at("cancel", 3))] == [
        "down",
        "void",
    ]
