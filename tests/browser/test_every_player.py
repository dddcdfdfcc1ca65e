"""Without sight, without a pointer, and without reading."""

import json
import re
from datetime import date
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dinoland.match.record import Seat, Setup
from dinoland.records.codes.links import record_address
from dinoland.records.stored.forms import dump
from dinoland.records.stored.saved import Saved, saved_fields
from dinoland.records.stored.store import deal_key
from dinoland.ui.app import SCREENS
from tests.browser.playing import expect_phase, placements, play_move, press, tap_cell, unfold, visit_game
from tests.games import GOLDEN, finished, golden_record, new_match

AXE = (Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js").read_text("utf-8")
DAY = date(2026, 12, 1)
# iOS zooms the page when one of these takes the focus.
SMALL_FIELDS = """[...document.querySelectorAll("input, select, textarea")]
    .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16).map((field) => field.outerHTML)"""
ARROWS = {"up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight"}


def tree(page):
    """What a screen reader is given: each node's role, name and description, and whether it has the focus."""
    device = page.context.new_cdp_session(page)
    nodes = [node for node in device.send("Accessibility.getFullAXTree")["nodes"] if not node["ignored"]]
    device.detach()
    return [
        {
            **{key: node.get(key, {}).get("value", "") for key in ("role", "name", "description")},
            "focused": any(p["name"] == "focused" and p["value"]["value"] for p in node.get("properties", [])),
        }
        for node in nodes
    ]


def hear(page, *keys):
    """Press keys, and give what the park then says of itself. The focus must stay on it."""
    for key in keys:
        page.keyboard.press(key)
    [park] = [node for node in tree(page) if node["role"] == "grid"]
    assert park["focused"]
    return park["description"]


def test_a_game_by_keyboard_from_the_accessibility_tree_alone(visit):
    page = visit("#seed=cave", phone=False)
    while not any(node["focused"] and node["role"] == "grid" for node in tree(page)):
        page.keyboard.press("Tab")
    cells = [node["name"] for node in tree(page) if node["role"] == "gridcell"]
    assert len(cells) == 56
    assert {"d4, empty, centre", "d5, empty, centre"} < set(cells)
    assert "wavy fences" in hear(page) or "dashed fences" in hear(page)

    # Build each enclosure in the first place, in reading order, where the park says that it fits.
    sweep = [*["ArrowRight"] * 5, "ArrowDown", *["ArrowLeft"] * 5, "ArrowDown"] * 4
    for _ in range(6):
        tries = [key for _ in range(4) for key in ("r", "home", *sweep)]
        for key in tries:
            keys = [*["ArrowUp"] * 8, *["ArrowLeft"] * 6] if key == "home" else [key]
            if re.search("It fits|this ruins", hear(page, *keys)):
                break
        page.keyboard.press("Enter")

    expect(page.locator("#announcer")).to_contain_text("This park can score")
    hear(page, "p")
    assert any("The entrance is" in node["name"] and "Empty cells" in node["name"] for node in tree(page))
    said, total = hear(page), None
    while "Finish" not in said:
        way, points = re.search(r"(up|down|left|right) to \w+ for (\d)(?! \(dead end\))", said).groups()
        said = hear(page, ARROWS[way])
        total = re.search(rf"scores {points}\. Total (\d+)", said)[1]
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    assert any(re.fullmatch(f"{total} points?", node["name"]) for node in tree(page))
    assert any(node["focused"] and node["role"] == "heading" for node in tree(page))
    page.keyboard.press("?")
    expect(page.get_by_role("heading", name="Keys")).to_be_focused()


def test_the_tutorial_can_be_followed_with_its_words_hidden(visit):
    page = visit()
    page.get_by_role("link", name="New here?").tap()
    expect_phase(page, "learn")
    met = set()
    while page.get_attribute("body", "data-phase") == "learn":
        met |= {
            sight
            for sight in (".glow.wrong", "[data-built].ruined", ".sighting")
            if page.locator(f"#board {sight}").count()
        }
        if page.locator(".pulse").count():
            met.add(page.get_attribute(".pulse", "data-action"))
            page.tap(".pulse")
        elif not page.locator(".beacon").count():  # The puzzle gives no help until a try has fallen short.
            for cell in "b1", "b4":
                tap_cell(page, cell)
        else:
            ring = page.locator(".beacon").bounding_box()
            page.touchscreen.tap(ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2)
    assert met == {"turn", "confirm", ".glow.wrong", "[data-built].ruined", ".sighting"}
    page.tap(".pulse")
    expect_phase(page, "build")
    assert placements(page) == ()
    expect(page.get_by_role("link", name="New here?")).to_have_count(0)
    expect(page.locator("header")).not_to_contain_text("practice")


def tour(visit, **options):
    """One page, on each screen in turn. The paper screens have a tour of their own."""
    daily, spied = finished("2026-12-01").record, golden_record("five against six")
    page = visit_game(visit, daily, finished("2026-12-01", "Ken", 2, skip=1).record, **options)

    def go(address, phase):
        page.evaluate("address => location.hash = address", address)
        expect_phase(page, phase)

    def store(record, *mine):
        key = f"{deal_key(record.setup)}:0"
        page.evaluate(
            "([key, text]) => localStorage[key] = text",
            [f"dinoland:game:{key}", dump(saved_fields(Saved(record, mine, DAY, by=(1,) * len(mine))))],
        )
        return f"#game={key}"

    yield page, "the end"
    unfold(page)
    press(page, "qr")
    yield page, "more"
    go("#review=2026-12-01:0", "review")
    page.wait_for_selector(".judgement", timeout=90_000)
    yield page, "review"
    go("#seed=fern", "build")
    yield page, "build"
    go(record_address(finished("cave", "Ken", 2).record), "build")
    tap_cell(page, "d4")
    page.wait_for_selector("[data-forecast]")
    yield page, "build"
    tap_cell(page, "a1")
    press(page, "hint")
    yield page, "question"
    practice = finished("route", practice=True).record
    go(store(practice.with_moves(0, practice.seats[0].moves[:6]), 0), "route")
    yield page, "route"
    go("#seed=fern&variants=takeover", "gates")
    yield page, "gates"
    go(store(new_match(Setup("group"), Seat(1, "Mei"), Seat(2, "Ken")).record, 0, 1), "handover")
    yield page, "hand-over"
    go(store(golden_record("invitation"), 0), "waiting")
    yield page, "waiting"
    go(record_address(spied.with_seat(0, spied.seats[0]._replace(id=77))), "done")
    yield page, "a match"
    go("#drawing=" + json.loads((GOLDEN / "drawings-1.json").read_bytes())["rex"]["code"], "drawing")
    yield page, "a friend's drawing"
    press(page, "adopt")
    go("#gallery=6", "gallery")
    yield page, "gallery"
    go("#week=2026-12-01", "week")
    yield page, "week"
    go("#table&seed=2026-12-01", "table")
    yield page, "table"
    go("#players&friends", "players")
    press(page, "edit-person")
    yield page, "a friend"
    go("#players&new=99", "players")
    yield page, "a new player"
    go("#move&home", "move")
    yield page, "the home screen"
    go("#history", "history")
    page.set_input_files("#import", GOLDEN / "history-3.json")
    page.wait_for_selector("#import-questions")
    yield page, "an import's questions"
    go("#seed=2027-02-30", "error")
    yield page, "error"
    for name in (name for name in SCREENS if "=" not in name and name not in ("print", "room", "edit")):
        go(f"#{name}", name)
        yield page, name


@pytest.mark.parametrize(("locale", "theme"), [("zh-TW", "light"), ("en-US", "dark")])
def test_no_axe_violation_on_any_screen(visit, locale, theme):
    found = []
    for page, screen in tour(visit, locale=locale, color_scheme=theme, reduced_motion="reduce", phone=theme == "light"):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE)
        options = {"rules": {"target-size": {"enabled": True}}, "resultTypes": ["violations"]}
        violations = page.evaluate("options => axe.run(options).then(result => result.violations)", options)
        found += [(screen, fault["id"], node["html"][:120]) for fault in violations for node in fault["nodes"]]
    assert not found


def at_each_size(screens, *sizes):
    """Each screen of a tour at each width, height and size of text."""
    for page, screen in screens:
        for width, height, text in sizes:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("size => document.documentElement.style.fontSize = size", text)
            yield page, screen, (width, height, text)


def test_every_control_stays_within_reach(visit):
    outside = """() => [...document.querySelectorAll("main :is(a, button, input, select, h1, p, #board)")]
        .filter((element) => element.getBoundingClientRect().right > document.documentElement.clientWidth + 1
            || (element.matches(".button") && element.scrollWidth > element.clientWidth + 1))
        .map((element) => element.outerHTML.slice(0, 80))"""
    for page, screen, size in at_each_size(tour(visit), (360, 640, "200%"), (640, 360, "100%"), (320, 568, "100%")):
        assert (screen, size, page.evaluate(outside), page.evaluate(SMALL_FIELDS)) == (screen, size, [], [])
        if "100%" in size and screen in ("build", "route"):
            expect(page.locator("[data-action=confirm]")).to_be_in_viewport(ratio=1)
            expect(page.locator("#board")).to_be_in_viewport(ratio=0.99)


def test_chinese_is_whole_and_the_die_covers_no_dinosaur(visit):
    cut = """() => [...document.querySelectorAll("main :is(span, small, p, b, h1, h2)")]
        .filter((element) => !element.closest(".unseen, .parts") && element.scrollWidth > element.clientWidth + 1
            && getComputedStyle(element).overflow !== "visible").map((element) => element.innerText)"""
    screens = tour(visit, locale="zh-TW", reduced_motion="reduce")
    for page, screen, size in at_each_size(screens, (568, 320, "100%"), (320, 568, "100%")):
        english = re.findall("QR|Space", page.inner_text("main"))
        assert (screen, size, page.evaluate(cut), english) == (screen, size, [], [])
        if screen == "build":
            die, dinosaur = (page.locator(f".hand {name}").bounding_box() for name in (".die", ".dino"))
            assert die["x"] + die["width"] <= dinosaur["x"] + 1


def test_forced_colours_keep_the_park_and_reduced_motion_skips_the_walk(visit):
    record = finished("fern").record
    moves = record.seats[0].moves
    looks = """() => [".wavy", ".dashed", ".solid", ".gravel", ".wall"]
        .map((name) => getComputedStyle(document.querySelector(`#board ${name}`)).stroke)"""
    page = visit_game(visit, record.with_moves(0, moves[:6]), forced_colors="active", reduced_motion="reduce")
    assert len(set(page.evaluate(looks))) == 5
    for cell in moves[6].route:
        tap_cell(page, cell)
    assert page.evaluate("document.getAnimations().length") == 0
    press(page, "confirm")
    assert page.locator("[data-action=share]").is_visible()


def test_sounds_and_the_buzz_have_a_switch(visit):
    page = visit("#seed=fern", init_script="window.buzzes = 0; navigator.vibrate = () => ++window.buzzes")
    first, second, *_ = finished("fern").record.seats[0].moves
    play_move(page, first)
    page.wait_for_function("() => buzzes >= 2")  # the build, and the roll
    page.get_by_role("link", name="Menu").tap()
    page.get_by_label("Sound").uncheck()
    page.go_back()
    play_move(page, second)
    assert (len(placements(page)), page.evaluate("buzzes")) == (2, 2)
