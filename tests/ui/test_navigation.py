"""Back returns to where you were, as you left it."""

import pytest

from dinoland.ui.core import effects
from tests.games import finished
from tests.ui.tab import TODAY, Tab

MOVES = finished(TODAY).record.seats[0].moves


def arrow(tab):
    [button] = (element for element in tab.having("href") if element.get("data-action") == "back")
    tab.press("back", button["data-value"] or "")
    return tab


@pytest.mark.parametrize(
    ("address", "press"),
    [
        ("#room&seed=fern", ("confirm",)),
        ("#edit", ("part", "3")),
        ("#seed=2027-01-04", ("turn",)),
        ("#together", ("way", "rival")),
        ("#history", ("month", "earlier")),
        ("#learn", ("turn",)),
    ],
)
def test_the_arrow_finds_a_screen_as_it_was_left_and_adds_nothing_to_the_history(address, press):
    tab = Tab().open(address)
    tab.press(*press)
    left = tab.page.markup, tab.address
    for _ in range(2):
        arrow(arrow(tab.open("#menu").open("#how")))
        assert (tab.page.markup, tab.address) == left
    assert (tab.at, len(tab.history)) == (1, 4)


def test_with_nothing_behind_it_the_arrow_leads_to_the_game_and_never_out_of_the_site():
    tab = arrow(Tab("#history"))
    assert (tab.phase, len(tab.history)) == ("build", 1)
    done = Tab("#seed=fern").finish(finished("fern"))
    assert arrow(Tab("#review=fern:0", done.storage)).game.setup.seed == "fern"


def test_the_way_back_survives_a_reload():
    tab = Tab("#room&seed=fern")
    tab.press("confirm")
    assert arrow(tab.open("#menu").reloaded()).values("data-step") == ["1"]


def test_play_goes_back_to_the_game_past_the_menu():
    tab = Tab("#seed=fern").open("#menu").open("#how")
    tab.press("to-game")
    assert (tab.address, tab.at) == ("#seed=fern", 0)


def test_a_screen_that_comes_back_shows_what_was_played_meanwhile():
    tab = Tab("#history").open("#seed=2027-01-03").finish(finished("2027-01-03"))
    assert "played late" in tab.back().text
    tab = Tab().open("#menu").open("").play(MOVES[0])
    assert len(tab.back(2).having("data-built")) == 1


def test_thinking_and_the_walk_pause_out_of_view_and_then_go_on():
    tab = Tab().play(*MOVES).open("#menu")
    tab.wait()
    assert not tab.jobs
    assert "Here come the visitors" in tab.back().text
    tab.wait()
    tab.think()
    assert "Pip scored" in tab.text


def test_todays_park_is_todays_even_where_yesterdays_was():
    tab = Tab().play(MOVES[0]).open("#menu")
    tab.wake("2027-01-06 09:00")
    tab.press("today")
    assert tab.game.setup.seed == "2027-01-06"
    assert tab.back(2).game.setup.seed == TODAY


def test_effects_of_different_kinds_are_not_equal():
    assert effects.Share("x") == effects.Share("x") != effects.Copy("x")
    assert () != effects.Print() != effects.KeepStorage()
