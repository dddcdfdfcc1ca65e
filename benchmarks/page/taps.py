"""How soon a tap or a step of a drag is painted, beside a page that only recolours a cell."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Page

from benchmarks.page.histories import full_drawings
from benchmarks.page.stage import Stage, load, load_and_settle, throttle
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
_LONGEST_WAIT = "afterFrame().then(() => Promise.all(waits.splice(0))).then(all => Math.max(...all))"
_FRAMES = """async () => {
    const gaps = [], frame = () => new Promise(requestAnimationFrame);
    for (let last = await frame(), now; document.querySelector(".walking"); last = now) {
        now = await frame();
        gaps.push(now - last);
    }
    return gaps;
}"""
_RECOLOUR = b"""const cells = document.querySelectorAll("[data-cell]");
let count = 0;
for (const kind of ["pointerdown", "pointermove"]) {
    addEventListener(kind, () => { cells[++count % cells.length].style.fill = `hsl(${count * 37} 80% 50%)` });
}
performance.mark("dinoland-ready");"""


def tap_rows(stage: Stage) -> Iterator[Row]:
    yield _tap_row(stage, "tap or drag step to paint, 95th percentile", slow=False)
    yield _tap_row(stage, "the same with six full drawings", slow=False, stored=full_drawings())
    yield _tap_row(stage, "the same, with no drawing, on the slow phone", slow=True)
    if stage.wordle:
        yield _wordle_row(stage, stage.wordle)


def _wordle_row(stage: Stage, wordle: str) -> Row:
    """Whole games by taps alone, in turn with words that are typed and rubbed out."""
    taps: list[float] = []
    keys: list[float] = []
    with stage.new_phone() as phone:
        phone.add_init_script(_STOPWATCH)
        for script in islice(scripts(), _GAMES):
            with phone.new_page() as page:
                load_and_settle(page, stage.game + script.address, slow=True)
                _perform(page, (_tap(page, selector) for selector in script.clicks), taps)
            with phone.new_page() as page:
                throttle(page)
                page.goto(wordle)
                page.wait_for_timeout(2000)
                page.keyboard.press("Escape")  # closes its rules
                page.wait_for_timeout(1000)
                typed = (f'button:text-is("{key}")' for key in [*"CRANE", *["Delete"] * 5] * 4)
                _perform(page, (_tap(page, selector) for selector in typed), keys)
    return Row("a tap on the slow phone, median", median(taps), "a key of Wordle", median(keys), "ms", 1.25)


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


def _tap_row(stage: Stage, measure: str, slow: bool, stored: dict[str, str] | None = None) -> Row:
    game_waits: list[float] = []
    plain_waits: list[float] = []
    with stage.new_phone() as phone:
        phone.add_init_script(_STOPWATCH)
        phone.add_init_script(f"location.host && Object.assign(localStorage, {json.dumps(stored or {})})")
        for script in islice(scripts(), _GAMES):
            with phone.new_page() as page:
                load_and_settle(page, stage.game + script.address, slow)
                _serve_plain_page(stage, page)
                steps = _perform(page, _steps(page, script), game_waits)
                assert page.get_attribute("body", "data-phase") == "done"
            with phone.new_page() as page:
                load(page, f"{stage.game}plain.html", slow)
                _perform(page, iter(steps), plain_waits)
    return Row(
        measure, _percentile_95(game_waits), "JavaScript recolouring a cell", _percentile_95(plain_waits), "ms", 2
    )


def _serve_plain_page(stage: Stage, page: Page) -> None:
    """The game's own picture, with no Python behind it."""
    still = re.sub(r"<script.*?</script>", "", page.content(), flags=re.DOTALL)
    stage.host.files |= {
        "game/plain.html": f'{still}<script src="plain.js"></script>'.encode(),
        "game/plain.js": _RECOLOUR,
    }


def _steps(page: Page, script: Script) -> Iterator[list[Touch]]:
    """Each round's enclosure is dragged about before it is built, and the route is dragged from end to end."""
    *building, (*route, confirm) = script.rounds
    for *turning, cell, build in building:
        yield from _drag(page, [f'[data-cell="{name}"]' for name in _DRAG])
        for selector in *turning, cell, build:
            yield _tap(page, selector)
    yield from _drag(page, route)
    yield _tap(page, confirm)


def _tap(page: Page, selector: str) -> list[Touch]:
    return [("touchStart", *_centre(page, selector)), ("touchEnd", 0, 0)]


def _drag(page: Page, selectors: list[str]) -> Iterator[list[Touch]]:
    for index, selector in enumerate(selectors):
        yield [("touchMove" if index else "touchStart", *_centre(page, selector))]
    yield [("touchEnd", 0, 0)]


def _centre(page: Page, selector: str) -> tuple[float, float]:
    box = page.locator(selector).bounding_box()
    assert box
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def _perform(page: Page, steps: Iterator[list[Touch]], waits: list[float]) -> list[list[Touch]]:
    """Adds each step's wait to `waits`, and gives the steps back for the other page."""
    session, pauses, done = page.context.new_cdp_session(page), Random(0), []
    for step in steps:
        page.wait_for_timeout(pauses.uniform(20, 37))  # So that inputs fall anywhere within a frame.
        for kind, x, y in step:
            points = [] if kind == "touchEnd" else [{"x": x, "y": y}]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        waits.append(page.evaluate(_LONGEST_WAIT))
        done.append(step)
    return done


def _percentile_95(waits: list[float]) -> float:
    return quantiles(waits, n=20)[-1]
