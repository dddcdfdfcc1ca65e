"""A variant, a language or a built-in sheet can be added without touching the code that uses it."""

import re
import sys
from types import SimpleNamespace

import pytest

from dinoland.match.record import Setup
from dinoland.match.variants import VARIANTS
from dinoland.records.codes.links import record_address, seed_address
from dinoland.records.codes.record_code import encode
from dinoland.records.codes.sheet_code import encode_sheet
from dinoland.rules.built_in import BUILT_IN, PARK_1
from dinoland.rules.deal import sheet_id
from dinoland.rules.grid import Grid
from dinoland.ui.app import SCREENS
from dinoland.ui.core import effects
from dinoland.words.voice import voice
from tests.extras import toll
from tests.extras.additions import LONG, TOLL_WORDS, long_words
from tests.games import find_game, finished, golden_record
from tests.ui.tab import OFFERED, TODAY, Tab
from tests.ui.test_friends import play_turns, start


@pytest.fixture
def with_toll(monkeypatch):
    monkeypatch.setitem(VARIANTS, "toll", toll.VARIANT)
    for key, text in TOLL_WORDS.items():
        monkeypatch.setitem(voice("en").words, key, text)


@pytest.mark.usefixtures("with_toll")
@pytest.mark.parametrize("others", [(), ("spy", "takeover")])
def test_a_third_variant_plays_through_the_page_against_the_rival(others):
    tab = start("rival", "toll", *others)
    for _ in range(4):
        play_turns(tab).think()
    assert tab.phase == "done"
    for plot in tab.game.match.plots:
        assert all(placement.at[1] > 0 for placement in plot.park.placements)
        assert plot.score == plot.own_score - plot.spy_score - len(plot.route) + 1
    assert f"Tolls took {len(tab.game.match.plots[0].route) - 1} off." in tab.text
    assert Tab(tab.link).game.match == tab.game.match


@pytest.mark.usefixtures("with_toll")
def test_a_variants_limit_shows_on_the_board():
    tab = Tab("#seed=fern&variants=toll")
    tab.play(find_game(tab.game.setup, lambda match: match.plots[0].route).record.seats[0].moves[0])
    refused = []
    for column in "abcdefg":
        tab.tap(f"{column}1")
        refused.append("This variant does not allow that place." in tab.text)
        if refused[-1]:
            tab.press("confirm")
    assert (any(refused), len(tab.having("data-built"))) == (True, 1)


def test_a_link_with_a_variant_that_is_not_here_needs_a_newer_release(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(VARIANTS, "toll", toll.VARIANT)
        address = record_address(finished("fern").record._replace(setup=Setup("fern", variants=frozenset({"toll"}))))
    assert "newer release" in Tab(address).text


def test_a_second_built_in_sheet_has_a_short_code_and_deals_of_its_own():
    wide = PARK_1._replace(name="park-2", grid=Grid(8, 8))
    BUILT_IN.append(wide)
    try:
        match = find_game(Setup("fern", wide), lambda match: match.plots[0].route)
        tab = Tab(seed_address("fern", wide)).finish(match)
        assert (sheet_id(wide), len(encode_sheet(wide))) == ("park-2", len(encode_sheet(PARK_1)))
        assert len(encode(match.record)) < len(encode(finished("fern").record)) + 10
        assert (Tab(tab.link).game.setup.sheet, tab.open("#seed=fern").phase) == (wide, "build")
    finally:
        BUILT_IN.remove(wide)


def every_screen(language):
    """One tab, on each screen in turn."""
    game = finished(TODAY, "１")
    tab = Tab(record_address(finished(TODAY, "２", 2, skip=1).record), language=language)
    for move in game.record.seats[0].moves:
        yield tab
        tab.play(move)
    yield tab
    tab.wait()
    tab.think()
    tab.press("share")
    yield tab
    tab.open(f"#review={TODAY}:0").think()
    for step in range(7):
        yield tab
        tab.press("step", str(step))
        tab.press("answer")
    words = [name for name in SCREENS if "=" not in name]
    rooms = [f"room&seed=1&step={step}" for step in (0, 1, 6, 7)] + ["room&enter=1", "room&gates=a6w-g4e&step=1"]
    rooms += ["room&seed=1&park=1", "room&seed=1&pupils=1"]
    others = ["seed=1&variants=takeover", "seed=2027-02-30", f"print&park={encode(game.record)}"]
    for address in *words, *rooms, *others:
        yield tab.open(f"#{address}")
    spied = golden_record("five against six")
    nameless = spied._replace(seats=tuple(seat._replace(name="") for seat in spied.seats))
    yield tab.open(record_address(nameless))


def test_in_a_made_up_language_no_screen_has_a_word_of_english(monkeypatch):
    monkeypatch.setitem(sys.modules, f"dinoland.words.languages.{LONG}", SimpleNamespace(WORDS=long_words()))
    monkeypatch.setitem(OFFERED, LONG, "λονγ")
    allowed = {"Enter", "Backspace", "Esc", "Shift", "Space", "Ctrl", "English"}
    allowed |= set(golden_record("five against six").setup.seed.split())
    found = set()
    for tab in every_screen(LONG):
        said = [effect.text for effect in tab.effects if isinstance(effect, effects.Announce | effects.Share)]
        labels = [text for name in ("aria-label", "title", "placeholder") for text in tab.values(name)]
        text = re.sub(r"https://\S+", "", " ".join([tab.page.title, tab.text, *said, *labels]))
        found |= set(re.findall("[A-Za-z]{2,}", text))
    assert not found - allowed
