"""Making a sheet in the editor."""

from pathlib import Path

import pytest

from dinoland.records.codes.draft import decode_draft, encode_draft
from dinoland.records.codes.envelope import seal
from dinoland.records.codes.sheet_code import encode_sheet
from dinoland.records.files.sheet_text import read_sheet_file, write_sheet_text
from dinoland.rules.built_in import PARK_1
from dinoland.rules.grid import Grid
from dinoland.rules.shape import NO_SHAPE
from dinoland.rules.sheet import Species
from dinoland.ui.core.effects import Announce, Copy, Download, Focus, Share
from dinoland.ui.core.events import FileChosen
from tests.paper.sheets import CORNERED, FIXED, HOLED, SMALLEST, gates, gates_on, shape
from tests.ui.tab import Storage, Tab

STORED = "dinoland:draft"
BROKEN = FIXED._replace(
    name="",
    grid=Grid(7, 3),
    centre=(),
    gates=gates("a1n a1w"),
    may_mirror=False,
    species=(
        Species("空", NO_SHAPE),
        Species("Two", shape("#.#")),
        Species("Long", shape("########")),
        Species("Huge", shape("###### ###### #####.")),
        Species("", shape("#")),
        PARK_1.species[5],
    ),
)


def draft(tab):
    return tab.app.screen.sheet


def editing(sheet):
    return Tab(f"#edit&draft={encode_draft(sheet)}")


def test_it_starts_from_a_copy_of_ours_that_is_not_the_daily():
    assert draft(Tab("#edit")) == PARK_1._replace(name="My sheet")


def test_what_is_drawn_is_what_the_link_and_the_file_hold():
    tab = Tab("#edit")
    tab.press("resize", "wider")
    tab.press("cell", "d5")
    tab.press("fix-gates", "on")
    tab.press("gate", "a1n")
    tab.press("tool", "exit")
    tab.press("gate", "h8e")
    tab.press("may-mirror", "")
    tab.type("name-0", ' <b>A</b>\u202e  & "co" ').press("part", "2")
    tab.press("clear")
    for cell in "c3", "b3", "b2":
        tab.press("cell", cell)
    tab.press("tool", "3")
    tab.press("fence", "c3e")
    tab.type("name-2", "小龍").press("use", "copy")

    made = Tab(tab.last(Copy).text).game.setup.sheet
    assert made[:5] == ('<b>A</b> & "co"', Grid(8, 8), ((3, 3),), gates("a1n h8e"), False)
    assert "face 2: 小龍\n+1+\n1#1\n+ +1+\n1# #3\n+1+1+\n" in write_sheet_text(made)
    tab.press("use", "share")
    assert tab.last(Share).text.endswith(tab.last(Copy).text)
    tab.press("use", "download")
    assert tab.last(Download).name == "dino-land-b-A-b-co.txt"
    assert read_sheet_file(tab.last(Download).text.encode()) == made


@pytest.mark.parametrize(
    ("use", "phase"), [("play", "build"), ("together", "together"), ("print", "print"), ("room", "room")]
)
def test_a_sheet_leads_on_to_every_way_of_playing(use, phase):
    tab = editing(HOLED)
    tab.press("use", use)
    assert tab.phase == phase
    assert encode_sheet(HOLED) in tab.address


def test_every_problem_is_named_and_leads_to_its_part():
    tab = editing(BROKEN)
    for problem in [
        "The sheet has no name",
        "no centre cell",
        "two different border cells",
        "Shape 1 (空) has no cells",
        "Shape 2 (Two) is in separate parts",
        "Shape 3 (Long) can't fit",
        "Shape 4 (Huge) has more than 16 cells",
        "Shape 5 has no name",
    ]:
        assert problem in tab.text
    tab.press("use", "play")
    tab.wait()
    assert (tab.phase, tab.jobs) == ("edit", [])
    for part in range(7):
        tab.press("mend", str(part))
        assert f"field-name-{part}" in tab.values("id")


def test_a_new_problem_and_its_mending_are_announced():
    tab = Tab("#edit", language="zh-TW")
    tab.press("part", "6")
    tab.type("name-6", "暴龍").press("cell", "f1")
    assert tab.last(Announce).text == "6 號形狀（暴龍）斷成好幾塊了。"
    tab.press("cell", "f1")
    assert tab.last(Announce).text == "這張遊戲紙符合規則。"
    assert draft(tab).species == PARK_1.species


def test_a_name_that_is_not_touched_stays_exactly_as_it_was():
    sheet = HOLED._replace(species=(Species("שרה\uffff", shape("#")), *HOLED.species[1:]))
    tab = editing(sheet)
    tab.press("part", "1")
    shown = next(element["value"] for element in tab.having("name") if element["name"] == "name-1")
    tab.type("name-1", shown).press("tool", "3")
    assert (shown, draft(tab)) == ("שרה\uffff", sheet)


def test_a_shape_that_cannot_reach_the_centre_is_a_warning():
    tab = editing(CORNERED)
    assert "Shape 2 (Dino 2) can't cover a star" in tab.text
    assert "Shape 1 (Dino 1) can't" not in tab.text
    assert tab.values("data-sheet-link")


def test_a_draft_with_problems_survives_a_reload_even_without_storage():
    blocked = Storage()
    blocked.blocked = True
    for tab in Tab("#edit"), Tab("#edit", blocked):
        tab.press("part", "1")
        tab.press("clear")
        assert draft(tab.reloaded()).shape(1) == NO_SHAPE


def test_a_draft_waits_in_the_browser_and_a_link_does_not_lose_it():
    tab = editing(BROKEN)
    tab.press("resize", "taller")
    mine = draft(tab)
    assert draft(Tab("#edit", tab.storage)) == mine
    tab.open(f"#edit&sheet={encode_sheet(HOLED)}")
    assert draft(tab) == HOLED
    tab.key("z", control=True)
    assert draft(tab) == mine
    tab.press("redo")
    assert draft(tab) == HOLED


def test_the_first_version_of_a_draft_still_opens():
    golden = (Path(__file__).parent / "draft-1.txt").read_text("ascii").strip()
    assert decode_draft(golden) == BROKEN
    assert encode_draft(BROKEN) == golden


@pytest.mark.parametrize("stored", [encode_draft(BROKEN)[:-1], seal(b"later", version=2)])
def test_a_stored_draft_that_cannot_be_read_is_reported_and_kept(stored):
    tab = Tab("#edit", Storage({STORED: stored}))
    assert "can't be opened" in tab.text
    tab.press("resize", "wider")
    assert tab.storage[STORED] == stored


def test_a_smaller_park_keeps_its_gates_on_the_wall():
    tab = editing(FIXED)
    for way in ["narrower", "shorter"] * 6:
        tab.press("resize", way)
    assert draft(tab).grid == Grid(3, 3)
    assert gates_on(tab.reloaded()) == ["a2w", "c3e"]
    assert "no centre cell" in tab.text


def test_the_canvas_grows_to_the_longest_shape():
    tab = Tab("#edit")
    tab.press("part", "1")
    tab.press("clear")
    for _ in range(4):
        tab.press("more-room")
    for column in "abcdefghijkl":
        tab.press("cell", f"{column}12")
    assert draft(tab.reloaded()).shape(1).width == 12


def test_the_arrows_move_the_one_stop_for_tab():
    tab = Tab("#edit")
    for key in "ArrowLeft", "ArrowRight", "ArrowDown":
        tab.key(key)
    assert tab.last(Focus) == Focus("pad-b2")
    assert [element["id"] for element in tab.having("tabindex") if element["tabindex"] == "0"] == ["pad-b2"]


def test_a_file_replaces_the_draft_only_if_it_is_a_sheet():
    tab = Tab("#edit")
    tab.press("part", "1")
    tab.send(FileChosen("open", "holed.txt", write_sheet_text(HOLED).encode("utf-16")))
    assert tab.values("aria-pressed").count("true") == 8 + 2  # the ring's cells, its tab and the tool
    for content, message in [(b"hello", "not a sheet"), (None, "too large")]:
        tab.send(FileChosen("open", "other.txt", content))
        assert message in tab.text
    assert draft(tab) == HOLED
    tab.press("start-over")
    assert draft(tab).species == PARK_1.species


def test_the_rival_tries_a_sheet_after_a_pause_and_can_be_stopped():
    tab = editing(SMALLEST)
    tab.wait()
    assert len(tab.jobs) == 1
    assert tab.having("max")
    tab.press("stop-job", "0")
    assert not tab.jobs
    tab.press("start-job", "0")
    tab.think()
    assert "The rival finished" in tab.text
    tab.type("name-0", "Another name")
    tab.wait()
    assert "The rival finished" in tab.text
    tab.press("resize", "wider")
    assert "The rival finished" not in tab.text
    tab.wait()
    tab.press("resize", "wider")
    assert not tab.jobs


def test_a_sheet_with_no_room_is_called_so():
    tab = editing(PARK_1._replace(name="Tight", grid=Grid(5, 5)))
    tab.wait()
    tab.think()
    assert "finished 0 of" in tab.text
    assert "Few will finish" in tab.text
    assert "can be played" not in tab.text


def test_a_park_with_too_few_cells_is_a_warning_before_any_trial():
    tab = editing(SMALLEST)
    assert "need at least 11 cells, and the park has 9" in tab.text
    assert tab.values("data-sheet-link")
    tab.wait()
    tab.think()
    assert "can be played" not in tab.text


def test_only_a_trial_can_say_that_a_sheet_can_be_played():
    tab = editing(SMALLEST._replace(grid=Grid(5, 5)))
    assert "can be played" not in tab.text
    tab.wait()
    tab.think()
    assert "can be played" in tab.text
