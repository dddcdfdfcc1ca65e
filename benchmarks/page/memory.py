"""Whether a tab grows as games are played in it."""

from collections.abc import Iterable, Iterator
from itertools import islice

from playwright.sync_api import Page

from benchmarks.page.stage import Stage, load
from benchmarks.page.table import Row
from tests.browser.scripted import WATCH_WORKER, Script, scripts

# Each end screen's jobs are left to start and to finish, so that the worker's memory is tried too.
_PLAY = """async ([address, clicks]) => {
    const pause = () => new Promise(resume => setTimeout(resume, 20));
    location.hash = address;
    await pause();
    const earlier = thinking;
    for (const selector of clicks) {
        document.querySelector(selector).dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
    while (thinking === earlier) await pause();
    for (let awaited; awaited !== thinking; await pause()) await (awaited = thinking);
    return document.body.dataset.phase;
}"""

# The browser's own count leaves WebAssembly's memory out, and that is where Python lives.
_WATCH_PYTHON = """{
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (module, imports) => {
        const instance = await instantiate(module, imports);
        if (imports?.env) globalThis.pythonMemory = instance.exports.memory ?? imports.env.memory;
        return instance;
    };
}"""


def memory_rows(stage: Stage) -> Iterator[Row]:
    games = scripts()
    worker = next(path for path in stage.host.files if path.startswith("isolated/assets/thinker-"))
    stage.host.files[worker] += _WATCH_PYTHON.encode()
    with stage.new_phone() as phone:
        phone.add_init_script(WATCH_WORKER + _WATCH_PYTHON)
        page = phone.new_page()
        load(page, stage.isolated_game)
        early = _memory_after(page, islice(games, 5))
        late = _memory_after(page, islice(games, 45))
    yield Row("memory after 50 games in one tab", late, "after 5", early, "MB", 1.1)


def _memory_after(page: Page, games: Iterable[Script]) -> float:
    """The page's and the worker's: JavaScript, the document, and Python's heaps."""
    for script in games:
        assert page.evaluate(_PLAY, [script.address, script.clicks]) == "done"
    pythons = sum(thread.evaluate("pythonMemory.buffer.byteLength") for thread in (page, *page.workers))
    return float(pythons + page.evaluate("performance.measureUserAgentSpecificMemory().then(({ bytes }) => bytes)"))
