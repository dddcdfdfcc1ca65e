"""Printing, leading a room and making a sheet, in the browser."""

import re
from io import BytesIO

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
from tests.browser.playing import expect_phase, finish, open_address, play_moves, press
from tests.browser.visitor import wait_until_ready
from tests.games import find_game, finished
from tests.paper.sheets import FIXED, LARGE, gates

# The buttons of a pad that a tap on their own middle would miss.
COVERED = """() => [...document.querySelectorAll(".pad button")].filter((button) => {
    button.scrollIntoView({ block: "center" });
    const { x, y, width, height } = button.getBoundingClientRect();
    return [-2, 2].some((off) => document.elementFromPoint(x + width / 2 + off, y + height / 2 + off) !== button);
}).map((button) => button.id)"""
# Names that have taken more lines than they have words, and parts of a page that have run over the next.
SPILT = """() => [...document.querySelectorAll(".paper .fitted, .printed-rules, .printed")].filter((part) => {
    if (!part.matches(".fitted")) return part.scrollHeight > part.clientHeight + 1;
    const range = document.createRange();
    range.selectNodeContents(part);
    return /^[ -~]+$/.test(part.innerText) && range.getClientRects().length > part.innerText.split(" ").length;
}).map((part) => part.innerText)"""
LOOKS = [("en-US", "dark"), ("zh-TW", "light")]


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
        open_address(page, address)
        expect(page.locator("[data-qr-drawn]")).to_have_count(2 if address == halved else 1)
        [sheet] = PdfReader(BytesIO(page.pdf(format=paper, print_background=paper == "A4"))).pages
        assert inks(sheet) == {0, 1}
    page.emulate_media(media="print")
    assert page.inner_text("main").strip() == page.inner_text(".paper").strip()


def test_long_names_and_landscape_still_give_one_clean_page(visit):
    names = "Micropachycephalosaurus", "Parasaurolophus walkeri", "龍" * 24, "Carcharodontosaurus", "שרה", "T. rex"
    species = tuple(one._replace(name=name) for one, name in zip(LARGE.species, names, strict=True))
    own = f"#print&seed=fern&sheet={encode_sheet(FIXED._replace(species=species))}"
    page = visit(own, phone=False)
    page.emulate_media(media="print")
    colouring = f"#print&park={encode(finished('fern', 'Wolfeschlegelsteinha').record)}"
    for address in f"#print&copies=2&seed=fern&sheet={encode_sheet(LARGE)}", colouring, own:
        open_address(page, address)
        assert not page.evaluate(SPILT)
        code = page.locator("[data-qr-drawn] svg").first
        squares = int(code.get_attribute("viewBox").split()[-1])
        assert code.bounding_box()["width"] / squares * 25.4 / 96 >= 0.45  # mm
    assert len(PdfReader(BytesIO(page.pdf(format="A4", landscape=True))).pages) == 1

    # As in a browser that lets the printer, and not the page, choose which way up the paper is.
    page.evaluate("""[...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])
        .find((rule) => rule instanceof CSSPageRule).style.removeProperty("size")""")
    for paper in "A4", "Letter":
        [leaf] = PdfReader(BytesIO(page.pdf(format=paper, landscape=True))).pages
        assert leaf.mediabox.width > leaf.mediabox.height


def test_every_edge_takes_a_tap_on_the_smallest_phone(visit):
    page = visit("#edit", locale="zh-TW", viewport={"width": 320, "height": 568})
    for action, value in ("part", "6"), ("tool", "2"):
        press(page, action, value)
    assert page.locator(".pad button").count() == 12
    assert not page.evaluate(COVERED)
    die = "#room&gates=a6w-g4e"
    open_address(page, die)
    assert not page.evaluate(COVERED)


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
        expect(page.locator(f".orientations .face-{face}").first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    page.keyboard.press("Space")
    expect(page.locator("[data-qr-drawn]")).to_be_visible()
    press(page, "enter")
    match = find_game(Setup(rolled), lambda match: match.plots[0].score)
    play_moves(page, match.record.seats[0].moves)
    expect(page.locator("[data-score]")).to_have_attribute("data-score", str(match.plots[0].score))
    page.fill("#field-pupil", "Mei")
    page.keyboard.press("Enter")
    expect(page.locator("header")).to_contain_text("Pupil 2")
    page.go_back()
    press(page, "deal", "die")
    press(page, "change-deal")
    press(page, "back")
    press(page, "enter")
    expect(page.locator("[data-standing]")).to_contain_text("Mei")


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


def test_a_browser_that_ignores_our_margins_still_prints_one_page(visit):
    page = visit("#print", phone=False)
    expect(page.locator("[data-qr-drawn]")).to_have_count(1)
    removed = page.evaluate("""() => [...document.styleSheets].flatMap((sheet) =>
        [...sheet.cssRules].map((rule, at) => rule instanceof CSSPageRule && !sheet.deleteRule(at)).filter(Boolean))""")
    margin = {"top": "19mm", "bottom": "19mm", "left": "6mm", "right": "6mm"}
    assert (len(removed), len(PdfReader(BytesIO(page.pdf(format="Letter", margin=margin))).pages)) == (1, 1)
