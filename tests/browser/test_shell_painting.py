"""A repaint keeps what belongs to the player."""

from playwright.sync_api import expect

from tests.browser.playing import centre, click_each, hold, rush, swipe
from tests.browser.probing import do, heard, show, until
from tests.browser.visitor import wait_until_ready
from tests.games import finished

FIELDS = """<p>{0}</p><input id="typed" value="{0}"><input id="untouched" value="{0}">
<input id="live" data-live value="{0}"><input id="tick" type="checkbox" data-live>
<details><summary>More</summary>{0}</details>"""


def test_fields_details_and_focus(visit, probe):
    page = visit(probe, phone=False)
    assert (page.title(), page.get_attribute("html", "lang")) == ("Probe", "zh-Hant")

    def values():
        return [page.input_value(field) for field in ("#typed", "#untouched", "#live")]

    show(page, FIELDS.format("a"))
    page.click("summary")
    page.check("#tick")
    page.fill("#typed", "mine")
    page.fill("#live", "half")
    page.keyboard.press("ArrowLeft")
    show(page, FIELDS.format("b"))
    page.keyboard.type("!")
    assert values() == ["mine", "b", "hal!f"]
    assert not page.is_checked("#tick")
    assert page.evaluate("document.querySelector('details').open")

    page.focus("summary")
    show(page, FIELDS.format("c"))
    assert values() == ["mine", "c", "c"]

    show(page, '<svg id="board" tabindex="0"></svg>')
    expect(page.locator("#board")).to_be_focused()
    show(page, "Nothing to focus")
    expect(page.locator("main")).to_be_focused()


def test_qr_codes_are_drawn_before_printing_and_kept(visit, probe):
    page = visit(
        probe, init_script="window.print = () => events.push(['print', document.querySelector('main').innerHTML])"
    )
    code = '<div data-qr="{}" role="img"></div><p>{}</p>'
    do(page, f"setattr(__import__('js'), 'markup', {code.format('https://example.org/', 1)!r}) or [Print()]")
    assert "<path" in heard(page, "print", 1)[0][0]

    drawn = page.query_selector("[data-qr] path")
    first = drawn.get_attribute("d")
    show(page, code.format("https://example.org/", 2))
    assert drawn.evaluate("path => path.isConnected")

    show(page, code.format("https://example.org/other", 2))
    assert page.get_attribute("[data-qr] path", "d") != first
    show(page, code.format("x" * 4000, 2))
    until(page, "document.querySelector('[data-qr-failed]') !== null")


def test_an_exception_is_reported_and_the_game_goes_on(visit, probe):
    visit.expect_errors("ZeroDivisionError")
    page = visit(probe)
    do(page, "1 / 0")
    assert "ZeroDivisionError" in heard(page, "crashed")[0][0]
    show(page, "Still here")
    expect(page.locator("main")).to_have_text("Still here")


def test_the_second_pack_is_fetched_when_first_used(visit, probe):
    visit.expect_errors("ERR_FAILED")
    page = visit(probe)
    assert not page.evaluate("performance.getEntriesByType('resource').some(({ name }) => name.includes('/more-'))")

    page.route("**/more-*", lambda route: route.abort())
    do(page, "later()")
    expect(page.locator("[data-trouble=more]")).to_be_visible()
    page.locator("[data-trouble] button").last.tap()

    page.evaluate("location.hash = 'later'")
    expect(page.locator("[data-trouble=more]")).to_be_visible()
    show(page, "Still playing")
    expect(page.locator("main[data-address='']")).to_have_text("Still playing")
    assert page.url == probe

    page.unroute("**/more-*")
    page.locator("[data-trouble] button").first.tap()
    expect(page.locator("main")).to_have_attribute("data-address", "#later")
    assert page.url == f"{probe}#later"


def test_events_wait_in_order_for_the_second_pack(visit, probe):
    page = visit(probe)
    held = []
    page.route("**/more-*", lambda route: held.append(route))
    with page.expect_request("**/more-*"):
        do(page, "later()")
    do(page, "[]")
    assert heard(page, "Press") == []
    held[0].continue_()
    assert [value for _, value, _ in heard(page, "Press", 2)] == ["later()", "[]"]


def test_a_tap_patches_only_the_parts_that_differ(visit):
    page, moves = visit("#seed=fern", reduced_motion="reduce"), finished("fern").record.seats[0].moves
    rush(page, moves[:2])
    page.evaluate("""() => {
        window.changed = [];
        const watcher = new MutationObserver((records) => changed.push(...records.map(({ target }) => target)));
        for (const still of document.querySelectorAll("#layer-ground, #layer-gates, .legend, .dino")) {
            watcher.observe(still, { subtree: true, attributes: true, childList: true });
        }
    }""")
    click_each(page, ["[data-cell=b2]", "[data-cell=f6]"])
    assert (page.locator("[data-held]").count(), page.evaluate("changed.length")) == (1, 0)


def test_a_value_is_set_on_the_elements_that_are_there(visit, probe):
    page = visit(probe, phone=False)
    show(page, '<p data-shows="a" class="x">one<b id="kept">1</b><i id="gone"></i></p><p data-shows="b" id="old"></p>')
    page.evaluate("window.before = [...document.querySelectorAll('[data-shows=a], #kept, #old')]")
    values = '<p data-shows="a" title="y"><u></u>two<b id="kept">2</b></p><p data-shows="b" id="new"></p>'
    page.evaluate("values => { window.values = values; dispatchEvent(new Event('pageshow')) }", values)
    assert page.inner_html("main") == values
    assert page.evaluate("before.map(element => element.isConnected)") == [True, True, False]


def test_moves_of_the_hand_leave_the_page_that_a_reload_gives_even_with_no_pause(visit):
    moves = finished("fern").record.seats[0].moves
    page = visit("#seed=fern")
    rush(page, moves[:2])
    shown = "[...document.querySelectorAll('[data-shows]:not([data-shows=cells], #spoken)')].map(one => one.outerHTML)"
    path = page.get_attribute("[data-path]", "data-path").split()
    swipe(page, *(centre(page, cell) for cell in (path[len(path) // 2], "d4", "c6")))
    hold(page, moves[2])
    before = page.evaluate(shown)
    page.reload()
    wait_until_ready(page)
    same = """([before, after]) => before.filter((one, n) => {
        const [a, b] = [one, after[n]].map(markup => document.createRange().createContextualFragment(markup));
        return !a.isEqualNode(b);
    })"""
    assert page.evaluate(same, [before, page.evaluate(shown)]) == []
