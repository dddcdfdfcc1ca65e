"""How soon the game starts on a slow phone, beside the stock page and Wordle."""

from collections.abc import Iterable, Iterator
from statistics import median
from typing import NamedTuple

from playwright.sync_api import BrowserContext

from benchmarks.page.histories import stored_dailies
from benchmarks.page.stage import Stage, load
from benchmarks.page.table import Row
from tests.browser.visitor import wait_for_snapshot

_DAILIES = 3650
_LATER_DAYS = (1, 2, 3)
# A move needs something to look at, so it never comes before the first paint.
_WEIGH = """ready => {
    const entries = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
    const bytes = some => some.reduce((sum, entry) => sum + entry.transferSize, 0);
    const when = name => performance.getEntriesByName(name)[0]?.startTime;
    const picture = when("first-contentful-paint") ?? 0, open = when("dinoland-open") ?? ready;
    return [
        bytes(entries.filter(entry => entry.startTime < ready)),
        picture,
        Math.max(open, picture),
        bytes(entries.filter(entry => entry.responseEnd <= open)),
    ];
}"""
# Playwright's own clock would hide the marks.
_MOVE_CLOCK = """days => {
    const Real = Date, now = () => Real.now() + days * 86400000;
    window.Date = new Proxy(Real, {
        construct: (_, parts) => parts.length ? new Real(...parts) : new Real(now()),
        get: (_, name) => name === "now" ? now : Real[name],
    });
}"""
_MARK_WORDLES_KEYBOARD = """new MutationObserver((_, observer) => {
    if (![...document.querySelectorAll("button")].some(key => /^enter$/i.test(key.textContent))) return;
    observer.disconnect();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => performance.mark("dinoland-ready");
    requestAnimationFrame(() => port2.postMessage("painted"));
}).observe(document, { childList: true, subtree: true })"""


class Visit(NamedTuple):
    ready: float
    bytes: float
    picture: float
    first_move: float
    first_move_bytes: float


def start_up_rows(stage: Stage, rounds: int) -> Iterator[Row]:
    pages = [stage.game, stage.stock, *([stage.wordle] if stage.wordle else [])]
    for address in pages:  # The server compresses each file the first time that it is asked.
        with stage.new_phone() as phone:
            _visit(stage, phone, address, slow=False)
    samples = [{address: _four_days(stage, address) for address in pages} for _ in range(rounds)]
    first = {address: _medians(sample[address][0] for sample in samples) for address in pages}
    later = {address: _medians(visit for sample in samples for visit in sample[address][1:]) for address in pages}
    game, again, stock = first[stage.game], later[stage.game], first[stage.stock]
    yield Row("first picture of the park", game.picture, "stock page ready", stock.ready, "s", 0.05)
    yield Row("bytes for the first move", game.first_move_bytes, "limit", 70_000, "kB", 1)
    if stage.wordle:
        yield Row("first move, first visit", game.first_move, "Wordle", first[stage.wordle].ready, "s", 1)
        yield Row("first move, visits 2 to 4", again.first_move, "Wordle", later[stage.wordle].ready, "s", 1.1)
        yield Row("Python ready, visits 2 to 4", again.ready, "Wordle", later[stage.wordle].ready, "s", 6)
    yield Row("Python ready, visits 2 to 4", again.ready, "stock page", later[stage.stock].ready, "s", 0.25)
    yield Row("Python ready, first visit", game.ready, "stock page", stock.ready, "s", 0.5)
    yield Row("bytes before Python is ready", game.bytes, "stock page", stock.bytes, "MB", 0.75)


def history_rows(stage: Stage, rounds: int) -> Iterator[Row]:
    history = stored_dailies(_DAILIES, friends=5)
    newcomer, veteran = [], []
    with stage.new_phone() as phone:
        _visit(stage, phone, stage.game, slow=False)
        for _ in range(rounds):  # A browser's caches go on filling, so neither kind may always come later.
            newcomer.append(_visit_with(stage, phone, {}))
            veteran += [_visit_with(stage, phone, history), _visit_with(stage, phone, history)]
            newcomer.append(_visit_with(stage, phone, {}))
    measure = "Python ready with ten years of six players"
    yield Row(measure, _medians(veteran).ready, "with none", _medians(newcomer).ready, "s", 1.1)


def _four_days(stage: Stage, address: str) -> list[Visit]:
    with stage.new_phone() as phone:
        return [_visit(stage, phone, address, day) for day in (0, *_LATER_DAYS)]


def _visit_with(stage: Stage, phone: BrowserContext, items: dict[str, str]) -> Visit:
    with phone.new_page() as page:
        page.goto(f"{stage.game}licences.txt")
        page.evaluate("items => { localStorage.clear(); Object.assign(localStorage, items) }", items)
    return _visit(stage, phone, stage.game)


def _visit(stage: Stage, phone: BrowserContext, address: str, day: int = 0, slow: bool = True) -> Visit:
    with phone.new_page() as page:
        page.add_init_script(f"({_MOVE_CLOCK})({day})")
        if address == stage.wordle:
            page.add_init_script(_MARK_WORDLES_KEYBOARD)
        page.wait_for_timeout(1500)  # The browser is still busy with its own start, or with the last visit.
        ready = load(page, address, slow)
        visit = Visit(ready, *page.evaluate(_WEIGH, ready))
        if address == stage.game:  # It takes seconds, and a daily takes minutes.
            wait_for_snapshot(page)
    return visit


def _medians(visits: Iterable[Visit]) -> Visit:
    return Visit(*map(median, zip(*visits, strict=True)))
