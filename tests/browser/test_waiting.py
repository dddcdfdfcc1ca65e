"""The wait for Python is part of the game."""

import pytest
from playwright.sync_api import expect

from tests.browser.probing import show, until
from tests.browser.scripted import CONFIRM, scripts
from tests.browser.slow_host import slow_host
from tests.browser.visitor import wait_until_ready

KEPT = "localStorage.getItem('dinoland-picture')"

COUNT_PACKS = """window.packsRead = 0;
const { read } = ReadableStreamDefaultReader.prototype;
ReadableStreamDefaultReader.prototype.read = async function () {
    const chunk = await read.call(this);
    if (chunk.done) packsRead += 1;
    return chunk;
}"""


@pytest.fixture
def slow(built):
    with slow_host(built) as host:
        yield host


@pytest.mark.parametrize(
    ("locale", "chosen", "language"),
    [("zh-TW", "", "zh-Hant"), ("fr-FR", "", "en"), ("en-US", "zh-Hant", "zh-Hant"), ("zh-TW", "en", "en")],
)
def test_the_first_picture_needs_no_python_and_is_in_the_players_language(visit, slow, locale, chosen, language):
    site, _ = slow
    page = visit(site, locale=locale, wait=False, init_script=f"localStorage.setItem('dinoland:language', '{chosen}')")
    expect(page.locator("#app [data-cell]")).to_have_count(56)
    expect(page.locator("#loading-bar")).to_be_visible()
    assert page.get_attribute("html", "lang") == language
    assert ("回合" in page.inner_text("#app")) == (language == "zh-Hant")


@pytest.mark.parametrize("phone", [True, False])
def test_a_tap_while_waiting_is_kept_and_nothing_jumps(visit, slow, phone):
    site, gate = slow
    page = visit(site, phone=phone, wait=False)
    box = page.locator('[data-cell="d4"]').bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert page.get_attribute("body", "data-phase") == "loading"
    gate.set()
    wait_until_ready(page)
    assert page.locator("[data-held]").count() == 1
    assert page.locator('[data-cell="d4"]').bounding_box() == pytest.approx(box, abs=1)


@pytest.mark.parametrize("locale", ["en-US", "zh-TW"])
def test_a_tap_right_at_the_mark_is_answered_without_the_second_pack(visit, locale):
    tap_at_the_mark = """const mark = performance.mark.bind(performance);
    performance.mark = name => {
        mark(name);
        document.querySelector('[data-cell="d4"]').dispatchEvent(new MouseEvent("click", { bubbles: true }));
        window.answered = document.querySelector("[data-held]") !== null;
    }"""
    context = visit.new_context(locale=locale)
    context.route("**/more-*", lambda route: route.abort())
    page = visit(context=context, init_script=tap_at_the_mark)
    assert page.evaluate("[answered, performance.getEntriesByName('dinoland-ready').length]") == [True, 1]


def test_a_stalled_download_says_so_and_can_still_finish(visit, slow):
    site, gate = slow
    page = visit(site, wait=False, time="2027-01-05T12:00", init_script=COUNT_PACKS)
    until(page, "window.packsRead === 1")
    page.clock.fast_forward(31_000)
    assert page.get_attribute("[data-trouble]", "data-trouble") == "stalled"
    assert 0.05 < page.evaluate("document.querySelector('progress').position") < 0.3

    gate.set()
    expect(page.locator("[data-trouble]")).to_have_count(0)
    wait_until_ready(page)


def test_a_returning_player_sees_their_board_but_cannot_build_blind(visit, slow):
    site, gate = slow
    script = next(scripts())
    gate.set()
    page = visit(site + script.address)
    for selector in *script.rounds[0], *script.rounds[1][:-1]:
        page.dispatch_event(selector, "click")

    gate.clear()
    page.reload(wait_until="commit")
    expect(page.locator("[data-built]")).to_have_count(1)
    expect(page.locator("#boot-bar")).to_be_visible()
    box = page.locator("#board").bounding_box()
    for selector in script.rounds[1][-2:]:  # It is still turned as it was left.
        page.dispatch_event(selector, "click")
    gate.set()
    wait_until_ready(page)
    assert page.locator("[data-built]").count() == 1
    assert page.locator("#boot-bar").count() == 0
    assert page.locator("#board").bounding_box() == pytest.approx(box, abs=1)
    page.tap(CONFIRM)
    expect(page.locator("[data-built]")).to_have_count(2)


def test_a_kept_picture_is_only_for_its_own_address_and_day(visit, probe):
    page = visit(f"{probe}#seed=mine", init_script="localStorage.setItem('dinoland:language', 'zh-Hant')")
    show(page, "My park")
    until(page, f"{KEPT}?.includes('My park')")

    def shown(address, script=""):
        """With no WebAssembly, the first picture stays."""
        other = visit(probe + address, context=page.context, wait=False, init_script=f"delete WebAssembly; {script}")
        other.wait_for_selector("[data-trouble]")
        return "My park" in other.inner_text("#app")

    assert shown("#seed=mine")
    assert not shown("#seed=other")
    assert not shown("#seed=mine", "Date.prototype.toDateString = () => 'tomorrow'")
    assert not shown("#seed=mine", "localStorage.setItem('dinoland:language', 'en')")

    show(page, "A secret")
    until(page, f"{KEPT} === null")
