"""How long the page's own worker takes over a job, beside the stock page's unthrottled start."""

from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page

from benchmarks.page.stage import Stage, load, load_and_settle
from benchmarks.page.table import Row
from dinoland.browser.work import packed
from dinoland.match.record import Record, Seat, Setup
from dinoland.ui.board.jobs import RivalTurns
from tests.browser.scripted import WATCH_WORKER

# Starts the game's worker as the page would, and times each job that it is then given.
_THINK = """async job => {
    const absolute = (_, value) => `${value}`.startsWith("./") ? new URL(value, location).href : value;
    const release = JSON.parse(JSON.stringify(dinoland.release), absolute);
    if (!window.worker) {
        window.worker = new Worker(release.worker, { type: "module" });
        worker.postMessage(["start", release, await WebAssembly.compileStreaming(fetch(release.wasm.url))]);
    }
    worker.postMessage(["think", job]);
    return thinking;
}"""


class Task(NamedTuple):
    measure: str
    jobs: list[str]  # The median of these is reported.
    target: float


def _whole_games(level: str, count: int) -> list[str]:
    records = (Record(1, Setup(f"bench{number}"), (Seat(1, rival=level),)) for number in range(count))
    return [packed([RivalTurns(record, 0)]) for record in records]


TASKS = [
    Task("the expert's whole game", _whole_games("expert", 5), 2),
    Task("hindsight's whole game", _whole_games("hindsight", 3), 5),
]


def thinking_rows(stage: Stage) -> Iterator[Row]:
    stock = median(_stock_start(stage) for _ in range(3))
    with stage.new_phone() as phone:
        phone.add_init_script(WATCH_WORKER)
        page = phone.new_page()
        load_and_settle(page, stage.game)
        _think(page, _whole_games("easy", 1)[0])  # This starts the worker.
        for task in TASKS:
            took = median(_think(page, each) for each in task.jobs)
            yield Row(task.measure, took, "stock page ready, unthrottled", stock, "s", task.target)
    yield _cost_of_no_wasm_gc(stage)


def _cost_of_no_wasm_gc(stage: Stage) -> Row:
    """Two workers take turns at each job. The second's copy of our script fails to know the modules by name."""
    script = next(path for path in stage.host.files if path.startswith("isolated/assets/thinker-"))
    stage.host.files[script] = stage.host.files[script].replace(b"trampoline_call|Jsv_GetError_import", b"no name")
    with stage.new_phone() as phone:
        phone.add_init_script(WATCH_WORKER)
        ours, stock = phone.new_page(), phone.new_page()
        times: dict[Page, list[float]] = {ours: [], stock: []}
        load_and_settle(ours, stage.game)
        load(stock, stage.isolated_game)
        for number, each in enumerate(_whole_games("expert", 41)):
            for page in (ours, stock) if number % 2 else (stock, ours):
                times[page].append(_think(page, each))
    baseline = median(times[stock][1:])
    ratio = median(one / other for one, other in zip(times[ours][1:], times[stock][1:], strict=True))
    return Row("the expert's game without wasm-gc", ratio * baseline, "with it", baseline, "s", 1.05)


def _stock_start(stage: Stage) -> float:
    with stage.new_phone() as phone:
        return load(phone.new_page(), stage.stock)


def _think(page: Page, text: str) -> float:
    return float(page.evaluate(_THINK, text))
