"""Printing, leading a room and making a sheet, in the browser."""

import re
from io import BytesIO
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from dinoland.match.record import Setup
from dinoland.records.codes.links import read_address, read_sheet_parameter
from dinoland.records.codes.record_code import encode
from dinoland.records.codes.sheet_code import encode_sheet
from dinoland.records.files.sheet_text import read_sheet_file
from dinoland.rules.deal import Deal
from dinoland.rules.grid import Grid
from tests.browser.playing import expect_phase, finish, press
from tests.browser.visitor import wait_until_ready
from tests.games import find_game, finished
from tests.paper.sheets import LARGE, gates

AXE = (Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js").read_text("utf-8")
LOOKS = [("en-US", "dark"), ("zh-TW", "light")]


def go(page, address):
    """Open another address without starting Python again. The game has painted before this listener hears."""
    page.evaluate(
        "address => new Promise(done => { addEventListener('hashchange', done); location.hash = address })", address
    )


def inks(sheet):
    """Every level of red, green or blue that a PDF's page paints with."""
    colours = re.findall(rb"((?:[0-9.]+ ){3})(?:rg|RG)\b", sheet.get_contents().get_data())
    return {float(level) for colour in colours for level in colour.split()}


@pytest.mark.parametrize(("locale", "scheme"), LOOKS)
def test_every_print_is_one_page_in_black_and_white(visit, locale, scheme):
    page = visit("#print", phone=scheme == "light", locale=locale, color_scheme=scheme)
    expect_phase(page, "print")
    large = f"#print&sheet={encode_sheet(LARGE._replace(name='W' * 24))}"
    colouring = f"#print&park={encode(finished('fern').record)}"
    halved = f"{large}&copies=2&seed={'W' * 64}"
    # The leaf is one size whatever is on it, so the languages share the other prints, on one paper each.
    others = [(large, "Letter"), (colouring, "A4")] if scheme == "dark" else [(halved, "Letter"), (large, "A4")]
    for address, paper in [("#print&v=1", "A4"), ("#print&v=2", "Letter"), *others]:
        go(page, address)
        expect(page.locator("[data-qr-drawn]")).to_have_count(2 if address == halved else 1)
        [sheet] = PdfReader(BytesIO(page.pdf(format=paper, print_background=paper == "A4"))).pages
        assert inks(sheet) == {0, 1}
    page.emulate_media(media="print")
    assert page.inner_text("main").strip() == page.inner_text(".paper").strip()


def test_a_room_with_a_real_die_and_then_a_paper_park(visit):
    rolled = Deal(gates("a6w g4e"), (3, 1, 5, 4, 2, 3))
    page = visit("#room", phone=False)
    press(page, "deal", "die")
    press(page, "gate", "a6w")
    press(page, "gate", "g4e")
    for done, face in enumerate(rolled.faces):
        page.keyboard.press("ArrowRight")
        if done == 2:
            press(page, "roll", "3")
            expect(page.get_by_role("heading", name="Roll again!")).to_be_visible()
            page.reload()
            wait_until_ready(page)
        press(page, "roll", str(face))
        expect(page.locator(f".lies .face-{face}").first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    page.keyboard.press("Space")
    expect(page.locator("[data-qr-drawn]")).to_be_visible()
    press(page, "enter")
    match = find_game(Setup(rolled), lambda match: match.plots[0].score)
    finish(page, match)
    expect(page.locator("[data-score]")).to_have_attribute("data-score", str(match.plots[0].score))
    page.go_back()
    expect(page.locator("[data-step]")).to_have_attribute("data-step", "7")


def test_a_sheet_from_the_editor_is_finished_in_another_browser(visit):
    page = visit("#edit")
    press(page, "resize", "wider")
    page.fill("#field-name-0", "<b>Mei</b> & co")
    press(page, "part", "5")
    press(page, "clear")
    expect(page.locator("#problems")).to_contain_text("has no cells")
    press(page, "cell", "b2")

    # The rest of the shape by keyboard, which must never lose its place.
    for key in "ArrowRight", "Space", "ArrowDown", "Enter":
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="c3", pressed=True)).to_be_focused()
    press(page, "tool", "3")
    page.get_by_role("button", name="c3 bottom: solid").press("Enter")
    expect(page.get_by_role("button", name="c3 bottom: wavy")).to_be_focused()
    page.get_by_role("button", name="b2 left: solid").tap()

    with page.expect_download() as saving:
        press(page, "use", "download")
    link = page.get_attribute("[data-sheet-link]", "data-sheet-link")
    sheet = read_sheet_parameter(read_address(link))
    assert read_sheet_file(saving.value.path().read_bytes()) == sheet
    assert (sheet.name, sheet.grid, sheet.shape(5).cells) == ("<b>Mei</b> & co", Grid(8, 8), ((0, 0), (1, 0), (1, 1)))
    assert [edge for edge, fence in sheet.shape(5).fences if fence == 3] == [((0, 0), "w"), ((1, 1), "s")]
    press(page, "start-over")
    page.set_input_files("#open", saving.value.path())
    expect(page.locator("[data-sheet-link]")).to_have_attribute("data-sheet-link", link)
    expect(page.locator("#finish-rate")).to_contain_text("The rival finished", timeout=60_000)

    friend = visit(link, time="2027-01-05T12:00:00")
    expect(friend.locator("header")).to_contain_text("<b>Mei</b> & co")
    match = find_game(Setup("2027-01-05", sheet), lambda match: match.plots[0].score)
    finish(friend, match)
    expect(friend.locator("[data-score]")).to_have_attribute("data-score", str(match.plots[0].score))


@pytest.mark.parametrize(("locale", "scheme"), LOOKS)
def test_no_screen_has_an_axe_violation_or_scrolls_sideways_at_double_size(visit, locale, scheme):
    page = visit("#print&seed=fern", locale=locale, color_scheme=scheme)
    page.evaluate(AXE)

    def check():
        violations = page.evaluate("axe.run({resultTypes: ['violations']}).then(report => report.violations)")
        assert not [(found["id"], found["nodes"][0]["html"]) for found in violations], page.url
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], page.url
        page.evaluate("document.documentElement.style.fontSize = ''")

    check()
    die = "#room&gates=a6w-g4e"
    for address in die, f"{die}&step=1", f"{die}&rolls=6&step=1", "#room&seed=fern&step=7", "#room&enter=1", "#edit":
        go(page, address)
        check()
    for action, value in ("part", "6"), ("cell", "f1"), ("tool", "2"):
        press(page, action, value)
    check()
