"""How soon a tap or a step of a drag is painted, beside a key of Wordle."""

import json
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from random import Random
from statistics import median, quantiles

from playwright.sync_api import BrowserContext, Page

from benchmarks.page.histories import full_drawings
from benchmarks.page.stage import Stage, load_and_settle, throttle
from benchmarks.page.table import Row
from tests.browser.playing import click_each
from tests.browser.scripted import Script, scripts

Touch = tuple[str, float, float]  # the protocol's name for it, and where

_GAMES = 2
_DRAG = ("b7", "c7", "d7", "e7", "f7", "f6", "e6", "d6")

# From the input's own time stamp to just after the next frame has been drawn.
_STOPWATCH = """window.waits = [];
window.afterFrame = () => new Promise(resolve => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
}));
for (const kind of ["pointerdown", "pointermove", "pointerup", "click"]) {
    addEventListener(kind, ({ timeStamp }) => waits.push(afterFrame().then(() => performance.now() - timeStamp)), true);
}"""
_LONGEST_WAIT = "afterFrame().then(() => Promise.all(waits.splice(0))).then(all => Math.max(0, ...all))"
_FRAMES = """async () => {
    const gaps = [], frame = () => new Promise(requestAnimationFrame);
    for (let last = await frame(), now; document.querySelector(".walking"); last = now) {
        now = await frame();
        gaps.push(now - last);
    }
    return gaps;
}"""


def tap_rows(stage: Stage) -> Iterator[Row]:
    """On the slow phone, each game in turn with words that are typed into Wordle and rubbed out."""
    if not stage.wordle:
        return
    taps, drags, drawn_drags, keys = (list[float]() for _ in range(4))
    with stage.new_phone() as phone:
        phone.add_init_script(_STOPWATCH)
        for script in islice(scripts(), _GAMES):
            taps += _game_waits(stage, phone, script, _taps)
            keys += _wordle_waits(phone, stage.wordle)
            drags += _game_waits(stage, phone, script, _drags)
            drawn_drags += _game_waits(stage, phone, script, _drags, full_drawings())
            keys += _wordle_waits(phone, stage.wordle)
    for measure, waits in ("a tap", taps), ("a step of a drag", drags), ("that with six full drawings", drawn_drags):
        yield Row(f"{measure}, median", median(waits), "a key of Wordle", median(keys), "ms", 1.2)
        yield Row(f"{measure}, 95th percentile", _percentile_95(waits), "Wordle's", _percentile_95(keys), "ms", 1.5)


def _game_waits(
    stage: Stage,
    phone: BrowserContext,
    script: Script,
    steps: Callable[[Page, Script], Iterator[list[Touch]]],
    stored: dict[str, str] | None = None,
) -> list[float]:
    with phone.new_page() as page:
        page.add_init_script(
            f"location.host && (localStorage.clear(), Object.assign(localStorage, {json.dumps(stored or {})}))"
        )
        load_and_settle(page, stage.game + script.address, slow=True)
        waits = _perform(page, steps(page, script))
        assert page.get_attribute("body", "data-phase") == "done"
    return waits


def _wordle_waits(phone: BrowserContext, wordle: str) -> list[float]:
    with phone.new_page() as page:
        throttle(page)
        page.goto(wordle)
        page.wait_for_timeout(2000)
        page.keyboard.press("Escape")  # closes its rules
        page.wait_for_timeout(1000)
        return _perform(page, (_tap(page, f'button:text-is("{key}")') for key in [*"CRANE", *["Delete"] * 5] * 3))


def frame_rows(stage: Stage) -> Iterator[Row]:
    gaps: list[float] = []
    with stage.new_phone() as phone:
        for script in islice(scripts(), _GAMES):
            with phone.new_page() as page:
                load_and_settle(page, stage.game + script.address, slow=True)
                click_each(page, script.clicks[:-1])
                page.wait_for_timeout(1500)
                page.tap(script.clicks[-1])
                gaps += page.evaluate(_FRAMES)
    yield Row("a frame while the visitors walk, 95th percentile", round(_percentile_95(gaps)), "limit", 33, "ms", 1)


def _taps(page: Page, script: Script) -> Iterator[list[Touch]]:
    return (_tap(page, selector) for selector in script.clicks)


def _drags(page: Page, script: Script) -> Iterator[list[Touch]]:
    """In each round the path is pulled out and back, and the enclosure is dragged about. Other taps are not timed."""
    *building, route = script.rounds
    for clicks in building:
        path = (page.get_attribute("[data-path]", "data-path") or "").split()
        start = path[len(path) // 2]
        across = [f"{column}{start[1:]}" for column in "abcdefg"]
        at = across.index(start)
        pulled = across[at : at + 4] if at < 3 else across[at::-1][:4]
        yield from _drag(page, [*pulled, *pulled[-2::-1]])
        yield from _drag(page, _DRAG, start="[data-drag]")
        click_each(page, clicks)
    yield from _drag(page, [selector.split('"')[1] for selector in route[:-1]])
    page.wait_for_timeout(600)
    click_each(page, route)


def _tap(page: Page, selector: str) -> list[Touch]:
    return [("touchStart", *_centre(page, selector)), ("touchEnd", 0, 0)]


def _drag(page: Page, cells: Sequence[str], start: str = "") -> Iterator[list[Touch]]:
    selectors = [*filter(None, [start]), *(f'[data-cell="{name}"]' for name in cells)]
    for index, selector in enumerate(selectors):
        yield [("touchMove" if index else "touchStart", *_centre(page, selector))]
    yield [("touchEnd", 0, 0)]


def _centre(page: Page, selector: str) -> tuple[float, float]:
    box = page.locator(selector).bounding_box()
    assert box
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def _perform(page: Page, steps: Iterator[list[Touch]]) -> list[float]:
    """Each step's wait."""
    session, pauses, waits = page.context.new_cdp_session(page), Random(0), []
    for step in steps:
        page.wait_for_timeout(pauses.uniform(20, 37))  # So that inputs fall anywhere within a frame.
        page.evaluate("void waits.splice(0)")
        for kind, x, y in step:
            points = [] if kind == "touchEnd" else [{"x": x, "y": y}]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        waits.append(page.evaluate(_LONGEST_WAIT))
    return waits


def _percentile_95(waits: list[float]) -> float:
    return quantiles(waits, n=20)[-1]
