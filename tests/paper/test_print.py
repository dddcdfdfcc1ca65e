"""What is on the printed pages. The browser's tests count them."""

import pytest

from dinoland.match.record import Seat, Setup
from dinoland.records.codes.record_code import encode
from dinoland.records.codes.sheet_code import encode_sheet
from dinoland.rules.deal import deal
from dinoland.rules.grid import gate_name
from dinoland.ui.effects import Print
from tests.games import find_game, finished, new_match
from tests.paper.sheets import FIXED, UNMIRRORED, gates_on, sheet
from tests.ui.tab import Tab


def test_the_blank_sheet_has_all_that_a_table_needs():
    tab = Tab("#print")
    assert tab.phase == "print"
    assert not gates_on(tab)
    assert {"T. rex", "T. rex, mirrored", "The die shows 6", "A wavy fence scores 3"} <= set(tab.values("aria-label"))
    assert all(words in tab.text for words in ("Name", "Score", "Spy", "小羊", "unofficial", "roll again"))
    assert Tab(tab.values("data-qr")[0]).phase == "build"
    tab.press("print")
    assert type(tab.effects[-1]) is Print


def test_a_seeds_gates_are_those_of_the_game_that_its_code_opens():
    tab = Tab("#print")
    tab.press("gates", "seed")
    tab.press("use-seed", seed="<b>Fern</b>")
    assert "Seed: <b>fern</b>" in tab.text
    assert gates_on(tab) == gates_on(Tab(tab.values("data-qr")[0])) == [*map(gate_name, deal("<b>fern</b>").gates)]
    printed = gates_on(tab)
    tab.follow("#room")
    assert gates_on(tab) == printed


def test_the_choices_survive_a_reload_and_a_bad_seed():
    tab = Tab("#print&seed=fern")
    tab.press("copies", "2")
    assert len(tab.values("data-qr")) == 2
    assert tab.reloaded().page.markup == tab.page.markup
    tab.press("use-seed", seed="2027-02-30")
    assert "no such date" in tab.text
    assert "Seed: fern" in tab.text
    tab.press("gates", "blank")
    assert not gates_on(tab.reloaded())


def test_a_sheet_of_ones_own_prints_by_its_own_rules():
    assert gates_on(Tab(f"#print&sheet={encode_sheet(FIXED)}")) == ["a2w", "g7e"]
    unmirrored = Tab(f"#print&sheet={encode_sheet(UNMIRRORED)}")
    assert "never mirror" in unmirrored.text
    assert "T. rex, mirrored" not in unmirrored.values("aria-label")
    assert Tab(unmirrored.values("data-qr")[0]).game.setup.sheet == UNMIRRORED
    assert '<b>A</b> & "co"' in Tab("#print&sheet=" + encode_sheet(sheet('<b>A</b> & "co"'))).text


def test_a_finished_park_is_a_page_to_colour():
    tab = Tab("#seed=fern").finish(finished("fern"), name="<i>Mei</i>")
    tab.follow("#print")
    assert "<i>Mei</i>'s park" in tab.text
    assert tab.page.markup.count('class="dino"') == 6
    assert "trail" in tab.values("class")
    tab.press("route", "")
    assert "trail" not in tab.values("class")


def test_each_seat_of_a_match_has_its_page_won_or_lost():
    seats = Seat(1, "Mei"), Seat(2, "Sam")
    code = encode(find_game(Setup("fern"), lambda match: match.plots[1].loss, *seats, careful=False).record)
    assert "Sam's park" in Tab(f"#print&park={code}&seat=1").text
    assert "damaged" in Tab(f"#print&park={code}&seat=2").text


@pytest.mark.parametrize(
    "more", ["gates=c3n-g4e", "gates=x", "sheet=x", f"park={encode(new_match(Setup('a')).record)}"]
)
def test_a_bad_address_gets_a_message(more):
    assert Tab(f"#print&{more}").values("role") == ["alert"]
