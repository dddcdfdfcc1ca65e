"""How soon the game starts on a slow phone, beside the stock page."""

from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from playwright.sync_api import BrowserContext

from benchmarks.page.histories import stored_dailies
from benchmarks.page.stage import Stage, load
from benchmarks.page.table import Row

_DAILIES = 3650
_WEIGH = """ready => {
    const entries = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
    const bytes = some => some.reduce((sum, entry) => sum + entry.transferSize, 0);
    const blocking = [entries[0], ...entries.filter(({ name }) => /(styles|early)-/.test(name))];
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    return [bytes(entries.filter(entry => entry.startTime < ready)), paint?.startTime ?? 0, bytes(blocking)];
}"""
_KEPT_OFFLINE = "() => navigator.serviceWorker.ready.then(() => {})"


class Visit(NamedTuple):
    ready: float
    bytes: float
    picture: float
    picture_bytes: float


def start_up_rows(stage: Stage, rounds: int) -> Iterator[Row]:
    history = stored_dailies(_DAILIES)
    for address in stage.stock, stage.game:  # The server compresses each file the first time that it is asked.
        with stage.new_phone() as phone:
            _visit(phone, address, slow=False)
    samples = [(*_stock_visits(stage), *_game_visits(stage, history)) for _ in range(rounds)]
    stock, stock_again, first, again, newcomer, veteran = (_medians(visits) for visits in zip(*samples, strict=True))
    yield Row("ready, first visit", first.ready, "stock page", stock.ready, "s", 0.5)
    yield Row("ready, second visit", again.ready, "stock page", stock_again.ready, "s", 0.4)
    yield Row("bytes before ready", first.bytes, "stock page", stock.bytes, "MB", 0.8)
    yield Row("first picture of the park", first.picture, "stock page ready", stock.ready, "s", 0.05)
    yield Row("bytes for the first picture", first.picture_bytes, "limit", 60_000, "kB", 1)
    yield Row(f"ready with {_DAILIES:,} stored dailies", veteran.ready, "with none", newcomer.ready, "s", 1.1)


def _stock_visits(stage: Stage) -> tuple[Visit, Visit]:
    with stage.new_phone() as phone:
        return _visit(phone, stage.stock), _visit(phone, stage.stock)


def _game_visits(stage: Stage, history: dict[str, str]) -> tuple[Visit, Visit, Visit, Visit]:
    with stage.new_phone() as phone:
        first = _visit(phone, stage.game, then=_KEPT_OFFLINE)
        again = _visit(phone, stage.game)
        # A browser's caches go on filling for several visits, so neither kind may always come later.
        later = [_visit_with(phone, stage, items) for items in ({}, history, history, {})]
        return first, again, _medians((later[0], later[3])), _medians((later[1], later[2]))


def _visit_with(phone: BrowserContext, stage: Stage, items: dict[str, str]) -> Visit:
    with phone.new_page() as page:
        page.goto(f"{stage.game}licences.txt")
        page.evaluate("items => { localStorage.clear(); Object.assign(localStorage, items) }", items)
    return _visit(phone, stage.game)


def _visit(phone: BrowserContext, address: str, slow: bool = True, then: str = "0") -> Visit:
    with phone.new_page() as page:
        page.wait_for_timeout(1500)  # The browser is still busy with its own start, or with the last visit.
        ready = load(page, address, slow)
        visit = Visit(ready, *page.evaluate(_WEIGH, ready))
        page.evaluate(then)
    return visit


def _medians(visits: tuple[Visit, ...]) -> Visit:
    return Visit(*map(median, zip(*visits, strict=True)))
