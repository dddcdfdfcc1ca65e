"""What the player does reaches the game as the right events."""

from datetime import UTC, datetime

import pytest

from tests.browser.probing import do, heard, show
from tests.browser.visitor import wait_until_ready

BOARD = """<svg id="board" data-board tabindex="0" viewBox="-50 -50 400 400" width="300" height="300">
<rect data-cell="b1" x="100" y="0" width="100" height="100"/>{}</svg>"""
FORM = """<button id="turn" data-action="turn" data-value="1" aria-disabled="true"><b>Turn</b></button>
<form data-action="start"><input name="seed" id="seed"><input type="checkbox" name="spy" value="on" data-action="spy">
<select name="level" data-action="level"><option>easy<option>expert</select>
<button id="go">Go</button><button id="other" data-action="other" data-value="2">Other</button></form>
<input type="file" data-action="import" data-most-bytes="5"><textarea readonly>a link</textarea>"""


def test_buttons_forms_files_and_keys(visit, probe):
    page = visit(probe, phone=False)
    show(page, FORM)

    page.click("#turn b", force=True)
    page.keyboard.press("Tab")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    page.type("#seed", "fern")
    page.keyboard.press("Enter")
    page.check("[name=spy]")
    page.click("#other")
    page.uncheck("[name=spy]")
    page.select_option("select", "expert")
    fields = {"seed": "fern", "level": "easy"}
    assert heard(page, "Press") == [
        ["turn", "1", {}],
        ["turn", "1", {}],
        ["start", "", fields],
        ["spy", "on", fields | {"spy": "on"}],
        ["other", "2", fields | {"spy": "on"}],
        ["spy", "", fields],
        ["level", "expert", fields | {"level": "expert"}],
    ]
    assert [key for key, *_ in heard(page, "Key")] == ["Tab", "Shift", "Tab"]

    for content in b"small", b"too big":
        page.set_input_files("[type=file]", {"name": "a.json", "mimeType": "text/plain", "buffer": content})
        assert heard(page, "FileChosen", 1) == [["import", "a.json", "small" if content == b"small" else None]]

    page.focus("textarea")
    assert page.evaluate("document.activeElement.selectionEnd - document.activeElement.selectionStart") == 6

    page.focus("main")
    for key in "r", "x", "Alt+r", "Control+z":
        page.keyboard.press(key)
    page.keyboard.down("Enter")
    page.keyboard.down("Enter")
    assert [key for key in heard(page, "Key") if key[0] != "Control"] == [
        ["r", "KeyR", False, False],
        ["z", "KeyZ", True, False],
        ["Enter", "Enter", False, False],
    ]


def test_the_pointer_is_given_in_cells_and_survives_a_repaint(visit, probe):
    page = visit(probe, phone=False)
    show(page, BOARD.format(""))
    board = page.locator("#board").bounding_box()

    def move(x, y):
        page.mouse.move(board["x"] + (x + 0.5) * board["width"] / 4, board["y"] + (y + 0.5) * board["height"] / 4)

    def pointers():
        return [(kind, pytest.approx((x, y), abs=0.03)) for kind, x, y, _ in heard(page, "Pointer")]

    move(1.1, 0.6)
    move(1.12, 0.6)
    page.mouse.down()
    show(page, BOARD.format('<circle r="9"/>'))
    move(5, 0.6)
    page.mouse.up()
    move(6, 0.6)
    assert pointers() == [
        ("hover", (1.1, 0.6)),
        ("down", (1.12, 0.6)),
        ("drag", (5, 0.6)),
        ("up", (5, 0.6)),
        ("leave", (5, 0.6)),
    ]

    page.dispatch_event("[data-cell]", "click")
    assert pointers() == [("down", (1.5, 0.5)), ("up", (1.5, 0.5))]


def test_a_tap_counts_once(visit, probe):
    page = visit(probe)
    show(page, BOARD.format("") + '<button data-action="after">After</button>')
    page.tap("[data-cell]")
    page.tap("button")
    assert len(heard(page, "Press", 1)) == 1
    assert [(kind, touch) for kind, _, _, touch in heard(page, "Pointer")] == [("down", True), ("up", True)]


def test_addresses_and_their_days(visit, probe):
    page = visit(f"{probe}?a=1#one")
    assert heard(page, "Opened") == [["?a=1#one", None]]
    do(page, "[SetAddress('', Entry(0, 'monday')), Go('#two')]")
    assert page.url == f"{probe}#two"
    show(page, '<a href="#three">On</a>')
    page.tap("a")
    page.go_back()
    do(page, "[GoBack(1)]")
    assert heard(page, "Opened", 4) == [["#two", None], ["#three", None], ["#two", None], ["", [0, "monday"]]]
    page.reload()
    wait_until_ready(page)
    assert heard(page, "Opened") == [["", [0, "monday"]]]

    page.evaluate("history.replaceState('2026-12-24', '')")  # as release 1 left it
    page.reload()
    wait_until_ready(page)
    assert heard(page, "Opened") == [["", [0, "2026-12-24"]]]


def test_the_device_follows_the_browser(visit, probe):
    page = visit(probe, time=datetime(2027, 1, 4, 20, tzinfo=UTC), timezone="Asia/Taipei", locale="zh-TW")
    do(page, "note('device', device.now().strftime('%F %H %z'), device.site, device.preferred)")
    assert heard(page, "device") == [["2027-01-05 04 +0800", probe, ["zh-TW"]]]

    heard(page, "TabResumed")
    do(page, "[After(9000, 'a'), After(20000, 'a'), After(10000, 'b')]")
    page.clock.run_for(30_000)
    assert heard(page, "TimerFired") == [["b"], ["a"]]
    assert heard(page, "TabResumed")


def test_storage_is_shared_between_tabs_and_says_when_it_is_full(visit, probe):
    visit.expect_errors("StorageError: full")
    page = visit(probe)
    other = visit(probe, context=page.context)
    heard(page, "TabResumed")
    do(other, "device.storage.put('dinoland:a', '龍')")
    assert heard(page, "TabResumed", 1)

    do(page, "note('stored', device.storage.items('dinoland:'), device.storage.get('dinoland:b'))")
    assert heard(page, "stored") == [[{"dinoland:a": "龍"}, None]]
    do(page, "device.storage.put('dinoland:b', 'x' * 6_000_000)")
    assert heard(page, "crashed")[0][0].endswith("StorageError: full\n")
