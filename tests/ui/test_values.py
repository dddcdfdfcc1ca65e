"""A move of the hand builds no page and stores nothing. `Tab` holds that the values give what a whole view would."""

import pytest

from dinoland.pictures.markup import name_of
from dinoland.ui.app import App, Changes
from dinoland.ui.core import effects
from dinoland.ui.core.events import Paused, Pointer, Press
from tests.games import played_like
from tests.ui.tab import TODAY, Tab

*PLACES, WALK = played_like("normal", TODAY).record.seats[0].moves


def restless(rounds):
    tab = Tab().play(*PLACES[:rounds]).find_goal()
    tab.wait()
    tab.pauses = False
    return tab


@pytest.mark.parametrize("rounds", [0, 3, 6])
def test_a_move_of_the_hand_builds_no_page(rounds, monkeypatch):
    tab = restless(rounds)
    app, (x, y), painted = tab.app, tab.path[len(tab.path) // 2], set()
    monkeypatch.setattr(App, "_new_page", None)
    drag = [
        Pointer(kind, x + 0.5 + step, y + 0.5) for kind, step in (("down", 0), ("drag", -1), ("drag", 1), ("up", 1))
    ]
    for event in *drag, Pointer("down", 3.5, 3.5), Pointer("up", 3.5, 3.5), Press("turn"), Paused():
        app.send(event)
        look = app.look()
        assert isinstance(look, Changes)
        painted |= set(map(name_of, look.values))
    assert ({"over", "spoken"} <= painted, {"ground", "gates"} & painted) == (True, set())


def test_a_tap_that_changes_nothing_sends_nothing():
    tab = restless(1)
    tab.tap("b2")
    tab.tap("b2")
    assert tab.looks[-1].values == []


def test_the_hand_is_stored_and_spoken_once_it_pauses():
    tab = restless(1)
    before, tab.effects = dict(tab.storage), []
    tab.hold(PLACES[1])
    assert (tab.storage == before, any(isinstance(one, effects.Announce) for one in tab.effects)) == (True, False)
    tab.send(Paused())
    assert tab.reloaded().values("data-at") == tab.values("data-at")
    assert "It fits" in tab.last(effects.Announce).text


def test_leaving_for_another_screen_stores_the_path():
    tab = restless(6)
    for cell in WALK.route:
        tab.tap(cell)
    assert tab.open("#menu").reloaded().open("").path == WALK.route
