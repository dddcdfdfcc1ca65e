"""The script that answers before Python starts must agree with Python."""

from datetime import date, timedelta
from random import Random

import pytest
from playwright.sync_api import expect

from dinoland.match.record import Seat, Setup
from dinoland.pictures.scenery import scenery_of
from dinoland.records.codes.first_move import first_move_code
from dinoland.records.codes.links import link, record_address, seed_address
from dinoland.rules.built_in import PARK_1
from dinoland.rules.grid import cell_name, gate_name
from dinoland.rules.park import Park, placement_fault
from dinoland.ui.board.gestures.placing import Placing
from dinoland.ui.board.preview import preview
from dinoland.ui.first_move.tables import FIRST_DAY, last_day
from tests.browser.playing import centre, expect_phase, hold, park_on, placements, press, swipe, tap_cell
from tests.browser.slow_host import slow_host
from tests.browser.visitor import wait_until_ready
from tests.games import finished, golden_record, new_match

NOW = "2027-01-05T12:00:00+08:00"
NO_PYTHON = "delete WebAssembly"
SHOW = """address => {
    history.replaceState(null, "", location.pathname + address);
    dispatchEvent(new PopStateEvent("popstate"));
    const hook = (name) => document.querySelector(`[data-${name}]`)?.dataset[name] ?? null;
    const face = document.querySelector(".hand .die")?.ariaLabel.slice(-1);
    return hook("entrance") && [hook("entrance"), hook("exit"), face];
}"""
BOXES = """() => [...document.querySelectorAll(`h1, .titles p, .meter, #board, [data-entrance], [data-exit],
    [data-held] .pen, .hand, .pieces .piece, .buttons > *`)]
    .map((element) => element.getBoundingClientRect()).flatMap(({ x, y, width, height }) => [x, y, width, height])"""


def start_of(setup):
    gates, faces = setup.deal
    return [*map(gate_name, gates), str(faces[0])]


@pytest.fixture
def page(visit):
    page = visit(wait=False, init_script=NO_PYTHON, time=NOW, timezone="Asia/Taipei")
    page.wait_for_selector("[data-trouble]")
    return page


def test_every_date_in_the_table_is_pythons_deal(page):
    page.clock.set_fixed_time("2099-01-01")
    days = [str(FIRST_DAY + timedelta(days=n)) for n in range(-1, (last_day(date.today()) - FIRST_DAY).days + 2)]
    found = page.evaluate(
        """days => {
            const tables = JSON.parse(document.getElementById("first-move").textContent);
            history.replaceState = () => {};
            return days.map((day) => {
                Date.prototype.getFullYear = () => +day.slice(0, 4);
                Date.prototype.getMonth = () => day.slice(5, 7) - 1;
                Date.prototype.getDate = () => +day.slice(8);
                const deal = dinoland.whichDeal(tables);
                return deal && [deal.code, deal.ground, tables.seasons[deal.date.getUTCMonth()]];
            });
        }""",
        days,
    )
    assert len(days) > 3650
    assert found == [None, *([first_move_code(Setup(day)), *scenery_of(day)[:2]] for day in days[1:-1]), None]


def test_random_taps_give_pythons_places_and_verdicts_for_every_face(page):
    chance, faces, verdicts = Random(0), set(), set()
    for number in range(40):
        setup = Setup(f"taps {number}")
        assert page.evaluate(SHOW, link("", seed_address(setup.seed), setup)) == start_of(setup)
        match = new_match(setup)
        placing, taps, wanted = Placing(PARK_1, match.face(0), park=match.plots[0].park), [], []
        for _ in range(40):
            cell = chance.choice([*PARK_1.grid.cells(), *[gate.cell for gate in setup.deal.gates] * 6])
            tap = chance.choice(["turn", "mirror", cell, cell]) if taps else cell
            placing = getattr(placing, tap)() if tap != cell else placing.tap(cell)
            taps.append(f"[data-action={tap}]" if tap != cell else f"[data-cell={cell_name(cell)}]")
            seen, (_, at, turns, mirrored) = (
                preview(match.plots[0].park, placing.placement, match.rules),
                placing.placement,
            )
            assert not (seen.cuts_off or seen.ruins)
            code = seen.fault and seen.fault.code
            marks = len(seen.fault.cells) if code == "on-gate" else 0
            wanted.append([cell_name(at), str(turns), str(mirrored).lower(), bool(code), code == "off-centre", marks])
            verdicts.add(code)
        got = page.evaluate(
            """taps => taps.map((selector) => {
                document.querySelector(selector).dispatchEvent(new MouseEvent("click", { bubbles: true }));
                const { dataset, classList } = document.querySelector("[data-held]");
                const count = (selector) => document.querySelectorAll(selector).length;
                const verdict = [classList.contains("illegal"), count(".wanted") > 0, count(".cross")];
                return [dataset.at, dataset.turns, dataset.mirrored, ...verdict];
            })""",
            taps,
        )
        assert got == wanted
        faces.add(placing.face)
    assert (len(faces), verdicts) == (6, {None, "on-gate", "off-centre"})


def test_an_address_shows_its_own_deal_or_none(page):
    today, fern, die = Setup("2027-01-05"), Setup("小羊 fern."), Setup(Setup("die").deal)
    fern_link, record = link("", seed_address(fern.seed), fern), finished("2027-01-04").record
    result = link("", record_address(record), record.setup)
    own = {
        "": today,
        "?openExternalBrowser=1#fbclid=x": today,
        "#seed=2027-01-06": None,
        "?seed=2026-07-01": Setup("2026-07-01"),
        "#seed=2026-02-30": None,
        "#seed=fern": None,
        fern_link: fern,
        fern_link + "&utm_source=line。": fern,
        fern_link.replace("fern", "cave"): None,
        fern_link + "&variants=spy": None,
        "#seed=2027-01-04&variants=spy": None,
        "#print&seed=2027-01-04": None,
        "#week": None,
        result: Setup("2027-01-04"),
        record_address(record): None,
        result.replace("#", "%23"): None,
        link("", record_address(finished("fern").record), Setup("fern")): Setup("fern"),
        link("", record_address(new_match(die, Seat(1)).record), die): die,
        record_address(golden_record("own sheet")): None,
        record_address(golden_record("five against six")): None,
    }
    assert {a: page.evaluate(SHOW, a) for a in own} == {a: setup and start_of(setup) for a, setup in own.items()}
    for key, address in ("game:2027-01-05:0", ""), (f"game:{fern.seed}:0", fern_link), ("game:2027-01-04:0", result):
        page.evaluate("key => localStorage[`dinoland:${key}`] = '{}'", key)
        assert page.evaluate(SHOW, address) is None
    page.evaluate("localStorage['dinoland:player:0'] = localStorage['dinoland:player:1'] = '{}'")
    assert page.evaluate(SHOW, "?seed=2026-07-01") is None


@pytest.mark.parametrize(
    ("phone", "locale", "from_friend"), [(True, "zh-TW", True), (True, "en-US", False), (False, "en-US", True)]
)
def test_nothing_moves_when_python_takes_over(visit, built, phone, locale, from_friend):
    match = finished("2026-12-01")
    move = match.record.seats[0].moves[0]
    with slow_host(built) as (site, gate):
        address = link(site, record_address(match.record) if from_friend else "#seed=2026-12-01", match.record.setup)
        page = visit(address, phone=phone, locale=locale, wait=False, reduced_motion="reduce")
        page.wait_for_function("() => performance.getEntriesByName('dinoland-open').length")
        assert park_on(page) == Park(PARK_1, match.record.setup.deal.gates)
        hold(page, move)
        expect(page.locator("[data-action=confirm] progress")).to_be_visible()
        page.dispatch_event("[data-action=confirm]", "click")
        before, words = page.evaluate(BOXES), page.inner_text(".titles")
        gate.set()
        wait_until_ready(page)
        assert page.evaluate(BOXES) == pytest.approx(before, abs=0.6)
        assert page.inner_text(".titles").startswith(words)  # Python adds that it is played late.
        assert (placements(page, "held"), placements(page), placement_fault(park_on(page), move)) == ((move,), (), None)
        press(page, "turn")
        tap_cell(page, "d5")
        left = placements(page, "held")
        gate.clear()
        page.reload(wait_until="commit")
        page.wait_for_selector("[data-held]")
        assert placements(page, "held") == left


def test_a_drag_before_python_ends_where_the_finger_lifts_and_outlasts_a_look_at_the_menu(visit, built):
    drag = "b2", "c4", "d6", "d7"
    ready = visit("#seed=2026-12-01")
    swipe(ready, *(centre(ready, cell) for cell in drag))
    with slow_host(built) as (site, gate):
        page = visit(f"{site}#seed=2026-12-01", wait=False)
        page.wait_for_selector("[data-entrance]")
        swipe(page, *(centre(page, cell) for cell in drag))
        assert placements(page, "held") == placements(ready, "held") != ()
        page.get_by_role("link", name="Menu").tap()
        gate.set()
        expect_phase(page, "menu")
        page.go_back()
        expect_phase(page, "build")
        assert placements(page, "held") == placements(ready, "held")


def test_paper_rules_promise_no_wishes_before_python(page):
    page.evaluate("""localStorage["dinoland:settings"] = '{"v":3,"paper_rules":true}'""")
    assert page.evaluate(SHOW, "#seed=2027-01-04")
    assert page.inner_text(".meter").split() == ["Score", "0"]
