"""Stores and exports of every released version open whole."""

import json
from contextlib import suppress

import pytest

from dinoland.records.stored.storage import StorageError
from dinoland.records.stored.store import Store, read_shelf
from tests.games import GOLDEN
from tests.ui.tab import Storage, Tab
from tests.ui.test_players import switch

EXPORT = (GOLDEN / "history-1.json").read_text("utf-8")
EDITS = {
    "as written": EXPORT.encode(),
    "byte-order mark": EXPORT.encode("utf-8-sig"),
    "CRLF and blank lines": EXPORT.replace("\n", "\r\n\r\n").encode(),
    "UTF-16": EXPORT.encode("utf-16"),
    "UTF-16 without a mark": EXPORT.encode("utf-16-be"),
    "large": (" " * 999_920 + EXPORT + " " * 100).encode("utf-8-sig"),
    "inside a chat's words": f"Here it is:\n```json\n{EXPORT}```\n".encode(),
    "re-indented": json.dumps(json.loads(EXPORT), indent="\t", sort_keys=True).encode(),
}


def golden_store(version):
    return Storage(json.loads((GOLDEN / f"store-{version}.json").read_text("utf-8")))


def contents(storage):
    """Every player with their ids, and every game with whose it is, whatever forms they are in."""
    store = Store(storage, lambda: 1)
    entries, people = read_shelf(store.every_entry("game") | store.every_entry("friend")), store.people
    assert not entries.unread
    games = {
        saved
        for saved in entries.games.values()
        if saved.mine or not any(own.mine and own.record == saved.record for own in entries.games.values())
    }
    merged = {(one.id, one.name, one.same) for one in people.all_profiles() if one.same}
    return set(people.players), merged, games, store.draft


@pytest.mark.parametrize("edit", EDITS)
def test_the_golden_export_imports_to_the_golden_store(edit):
    assert contents(Tab("#history").import_file(EDITS[edit]).storage) == contents(golden_store(1))


def test_version_1s_golden_store_opens_whole():
    tab = Tab("", golden_store(1))
    assert (tab.phase, "Ken" in tab.read.words) == ("route", True)
    assert tab.figures()[:3] == (1, 1, 1)
    assert "Invitation" in tab.open("#games").text
    assert (tab.app.context.store.player.id, tab.app.context.store.player.name) == (3626764237, "小羊")
    assert contents(Tab().import_file(tab.export()).storage) == contents(golden_store(1))
    assert dict.items(golden_store(1)) <= dict.items(tab.storage)


@pytest.mark.parametrize(("version", "size"), [(2, 7), (3, 8)])
def test_a_later_golden_store_opens_whole_and_is_its_golden_export(version, size):
    players, merged, games, draft = whole = contents(golden_store(version))
    assert (sorted(one.name for one in players), len(games), bool(draft)) == (["Ken", "小羊"], size, True)
    assert merged == {(77, "Kenny", 1654615998)}
    assert contents(Tab().import_file((GOLDEN / f"history-{version}.json").read_bytes()).storage) == whole
    tab = switch(Tab("", golden_store(version)), "小羊")
    assert (tab.phase, tab.figures().played) == ("route", 1)
    assert contents(Tab().import_file(tab.export()).storage) == whole


def test_todays_export_is_the_golden_one():
    assert switch(Tab("", golden_store(3)), "Ken").export() == (GOLDEN / "history-3.json").read_text("utf-8")


def test_version_2s_guests_get_ids_of_their_own_and_its_notes_become_nicknames():
    storage = golden_store(2)
    storage.update(json.loads((GOLDEN / "notes-2.json").read_bytes()))
    store = Store(storage, lambda: 1)
    game = store.load("game:egg:0")
    assert game.by == (1654615998, game.record.seats[1].id)
    assert (store.people.person(10).id, store.people.person(10).nickname, store.people.person(10).name) == (
        9,
        "Gran",
        "",
    )


def test_a_name_and_an_id_that_version_2_adopted_can_still_be_given_back():
    joined = [{"ids": [7, 8], "name": "Mei", "adopted": True}]
    old = {"v": 2, "id": 5, "name": "Mei", "face": 6, "joined": joined, "heir": True}
    people = Store(Storage({"dinoland:player:0": json.dumps(old)}), lambda: 1).people
    assert (people.current[:4], people.person(8).id) == ((5, 7, "player", "Mei"), 5)
    people.unmerge(7)
    assert ([one[:4] for one in people.players], people.person(8).id) == (
        [(5, 5, "player", ""), (7, 7, "player", "Mei")],
        7,
    )


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("writes", range(4))
@pytest.mark.parametrize("trouble", [StorageError(full=True), KeyboardInterrupt()], ids=["no room", "cut short"])
def test_an_upgrade_that_stops_at_any_write_loses_nothing(version, writes, trouble):
    storage, allowed = golden_store(version), iter(range(writes))

    def check(kind):
        if kind == "write" and next(allowed, None) is None:
            raise trouble

    storage.check = check
    with suppress(KeyboardInterrupt):
        assert contents(storage) == contents(golden_store(version))
    del storage.check
    assert contents(storage) == contents(golden_store(version))


def test_what_a_tab_of_an_old_release_stores_later_is_taken_in():
    tab = Tab("", golden_store(1)).open("#seed=egg")
    later = json.loads((GOLDEN / "store-2.json").read_bytes())["dinoland:game:fern:0"].replace("1654615998", "5")
    tab.storage["dinoland:player:1"] = json.dumps({"v": 2, "id": 5, "name": "", "face": 3, "heir": True})
    tab.storage["dinoland:game:fern:0"] = later
    tab.wake()
    first, invented = tab.app.context.store.people.players  # It may have been anybody, so nobody is merged unasked.
    for person, phase in (first, "build"), (invented, "done"):
        tab.open("#menu").press("player", str(person.id))
        assert tab.open("#seed=fern").phase == phase


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "empty"),
        (b'{"a": 1}', "not a history"),
        (b"[" * 100_000, "not a history"),
        (b'{"format":"dinoland-history","games":' + b"[" * 20_000, "not a history"),
        (EXPORT.encode()[:-20], "cut short or altered at line"),
        (EXPORT.replace('"v":1', '"v":4', 1).encode(), "newer release"),
        (EXPORT.encode("big5"), "older encoding such as Big5"),
        (EXPORT.replace('"record":"', '"record":"x', 1).encode(), "1 entry in the file is damaged"),
        (json.dumps(json.loads(EXPORT) | {"sheets": ["a"] * 1001}), "too many sheets"),
        (None, "too large"),
    ],
    ids=range(10),
)
def test_a_bad_file_names_what_is_wrong(content, words):
    assert words in Tab().import_file(content).text
