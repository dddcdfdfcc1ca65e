"""No sheet in the editor is ever written over by another."""

import json

from dinoland.records.codes.draft import encode_draft
from dinoland.records.codes.sheet_code import encode_sheet
from dinoland.records.files.sheet_text import write_sheet_text
from dinoland.rules.grid import Grid
from dinoland.ui.core.events import FileChosen
from tests.games import GOLDEN
from tests.paper.sheets import FIXED, HOLED
from tests.ui.tab import Storage, Tab


def kept(storage):
    """The draft's name and width, and then the others', as a new visit finds them."""
    draft = Tab("#edit", storage).app.screen.draft
    return [(sheet.name, sheet.grid.width) for sheet in (draft.sheet, *draft.others.values())]


def with_my_draft():
    tab = Tab("#edit")
    tab.type("name-0", "Mine").press("resize", "wider")
    return tab


def take_up(tab, name):
    tab.press("take-up", next(code for code, sheet in tab.app.screen.draft.others.items() if sheet.name == name))


def test_editing_a_friends_sheet_keeps_both_and_each_only_once():
    tab = with_my_draft().open(f"#edit&sheet={encode_sheet(HOLED)}")
    assert "Mine" in tab.text
    tab.press("resize", "wider")
    tab = tab.reloaded()
    tab.press("resize", "wider")
    assert kept(tab.storage) == [("Holed", 10), ("Mine", 8)]
    take_up(tab, "Mine")
    tab.press("resize", "wider")
    assert kept(tab.storage) == [("Mine", 9), ("Holed", 10)]


def test_a_file_a_fresh_start_and_their_undoing_lose_nothing():
    tab = with_my_draft()
    tab.send(FileChosen("open", "holed.txt", write_sheet_text(HOLED).encode()))
    tab.press("start-over")
    assert kept(tab.storage) == [("My sheet", 7), ("Holed", 8), ("Mine", 8)]
    for way in "undo", "undo", "redo":
        tab.press(way)
    assert kept(tab.storage) == [("Holed", 8), ("Mine", 8)]


def test_two_tabs_each_keep_their_own_sheet():
    one = with_my_draft()
    other = Tab(f"#edit&sheet={encode_sheet(FIXED)}", one.storage)
    for tab in other, one, other, one:
        tab.press("resize", "wider")
    assert kept(one.storage) == [("Mine", 10), ("Fixed", 9)]


def test_an_edit_that_passes_through_another_sheet_leaves_that_one_kept():
    tab = with_my_draft()
    tab.open(f"#edit&draft={encode_draft(tab.app.screen.sheet._replace(grid=Grid(7, 8)))}")
    tab.press("resize", "wider")
    tab.press("resize", "wider")
    assert kept(tab.storage) == [("Mine", 9), ("Mine", 8)]


def test_a_full_store_keeps_the_sheet_that_it_had():
    tab = with_my_draft()
    tab.storage.quota = tab.storage.size() + 20
    tab.open(f"#edit&sheet={encode_sheet(HOLED)}").press("resize", "wider")
    assert kept(tab.storage) == [("Mine", 8)]
    assert tab.reloaded().app.screen.sheet.grid.width == 9


def test_removing_a_sheet_asks_first():
    tab = with_my_draft()
    code = encode_draft(tab.app.screen.sheet)
    tab.press("start-over")
    tab.press("ask", code)
    tab.key("Escape")
    assert "remove-sheet" not in tab.values("data-action")
    assert kept(tab.storage) == [("My sheet", 7), ("Mine", 8)]
    tab.press("ask", code)
    tab.press("remove-sheet", code)
    assert kept(tab.storage) == [("My sheet", 7)]


def test_the_first_stored_form_opens_and_goes_through_an_export():
    storage = Storage(json.loads((GOLDEN / "sheets-1.json").read_text("utf-8")))
    assert kept(storage) == [("Holed", 9), ("Mine", 8)]
    export = Tab("#menu", storage).export()
    assert kept(Tab().import_file(export).import_file(export).storage) == kept(storage)
