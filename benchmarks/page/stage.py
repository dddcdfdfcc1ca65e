"""The pages under test on one server, and the browser that visits them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from dinoland.site import Files
from dinoland.site.build import site_files
from dinoland.site.files import read_folder, under
from dinoland.site.headers import headers_for
from dinoland.site.host import Host
from dinoland.site.runtime import NODE_MODULES
from tests.browser.chromium import ARGUMENTS, installed_chromium
from tests.browser.visitor import PHONE, wait_for_snapshot

_STOCK_PAGE = b"""<!doctype html><meta charset="utf-8"><title>Stock</title><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config="pyscript.toml">
import js
js.performance.mark("dinoland-ready")
</script>"""

_WHEN_READY = """() => new Promise(resolve => new PerformanceObserver(marks => {
    const [mark] = marks.getEntriesByName("dinoland-ready");
    if (mark) resolve(mark.startTime);
}).observe({ type: "mark", buffered: true }))"""

# Only a page with these headers may measure its own memory.
_ISOLATED = {"Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp"}


class Stage(NamedTuple):
    playwright: Playwright
    host: Host

    @property
    def game(self) -> str:
        return f"{self.host.url}game/"

    @property
    def isolated_game(self) -> str:
        return f"{self.host.url}isolated/"

    @property
    def stock(self) -> str:
        return f"{self.host.url}stock/"

    @property
    def wordle(self) -> str | None:
        return f"{self.host.url}wordle/" if "wordle/index.html" in self.host.files else None

    @contextmanager
    def new_phone(self) -> Iterator[BrowserContext]:
        """A browser with a new profile on disk, since a private window caches less than a player's does."""
        arguments = [*ARGUMENTS, "--enable-blink-features=ForceEagerMeasureMemory"]
        with (
            TemporaryDirectory(ignore_cleanup_errors=True) as profile,
            self.playwright.chromium.launch_persistent_context(
                profile, executable_path=installed_chromium(), args=arguments, locale="en-US", **PHONE
            ) as phone,
        ):
            yield phone


@contextmanager
def open_stage(wordle: Path | None = None) -> Iterator[Stage]:
    site = site_files()
    files = under("game", site) | under("isolated", site) | under("stock", _stock_site())
    files |= under("wordle", read_folder(wordle) if wordle else {})
    with Host(files, headers=_headers).in_background() as host, sync_playwright() as playwright:
        yield Stage(playwright, host)


def throttle(page: Page) -> None:
    session, speed = page.context.new_cdp_session(page), 9_000_000 / 8
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    session.send("Network.enable", {"maxTotalBufferSize": 0})
    session.send(
        "Network.emulateNetworkConditions",
        {"offline": False, "latency": 60, "downloadThroughput": speed, "uploadThroughput": speed},
    )


def load(page: Page, address: str, slow: bool = False) -> float:
    """Open a page, and give the milliseconds until it is ready."""
    if slow:
        throttle(page)
    page.goto(address, wait_until="commit")
    return float(page.evaluate(_WHEN_READY))


def load_and_settle(page: Page, address: str, slow: bool = False) -> None:
    """Open the game, and let it finish what it does once a release: storing itself, and making its snapshot."""
    load(page, address, slow)
    wait_for_snapshot(page)


def _stock_site() -> Files:
    """PyScript and Pyodide as they come, with Python that only sets the mark."""
    return {
        "index.html": _STOCK_PAGE,
        "pyscript.toml": b'interpreter = "./pyodide/pyodide.mjs"\n',
        **under("pyscript", read_folder(NODE_MODULES / "@pyscript/core/dist", "*.js")),
        **under("pyodide", read_folder(NODE_MODULES / "pyodide")),
    }


def _headers(path: str) -> dict[str, str]:
    site, _, name = path[1:].partition("/")
    if site in ("stock", "wordle"):  # They can't run under our policy, but their files are cached as well as ours.
        return {"Cache-Control": headers_for("/assets/" if "/" in name else "/")["Cache-Control"]}
    return headers_for(f"/{name}") | (_ISOLATED if site == "isolated" else {})
