"""Opens the game in Chromium as a player would, and notes whatever should never happen."""

import re
from collections.abc import Sequence
from datetime import datetime
from time import monotonic
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, Request

PHONE: dict[str, Any] = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP: dict[str, Any] = {"viewport": {"width": 1280, "height": 800}}
BLOCKED = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
    Object.defineProperty(window, name, { configurable: true, get() { throw new DOMException("", "SecurityError") } });
}
navigator.serviceWorker.register = () => Promise.reject(new DOMException("", "SecurityError"));"""

_IDLE_WORKER = """window.Worker = new Proxy(Worker, {
    construct: (Real, given) => (given[0].includes("thinker") ? { postMessage() {}, terminate() {} }
        : new Real(...given)),
});"""


def wait_until_ready(page: Page) -> None:
    """For use after a reload, too.

    The phase leaves `loading` in the task that sets the `dinoland-ready` mark. Playwright's clock hides marks.
    """
    page.wait_for_selector("body:not([data-phase=loading]), [data-trouble]", state="attached", timeout=90_000)
    assert page.get_attribute("body", "data-phase") != "loading", page.inner_text("[data-trouble]")


def wait_for_snapshot(page: Page) -> None:
    """Until the game is kept for offline play, with a snapshot of Python for the next visit."""
    deadline = monotonic() + 90
    while not page.evaluate("caches.match('snapshot').then(Boolean)"):
        assert monotonic() < deadline, "No snapshot was kept"
        page.wait_for_timeout(100)


def was_restored(page: Page) -> bool:
    """Whether Python started from a snapshot."""
    return bool(page.evaluate("performance.getEntriesByName('dinoland-restored').length"))


class Visitor:
    def __init__(self, browser: Browser, site: str) -> None:
        self.site = site
        self.thinking = True  # False gives the pages a worker that never answers.
        self._browser = browser
        self._contexts: list[BrowserContext] = []
        self._origins: set[str] = set()
        self._problems: list[str] = []
        self._expected: list[str] = []

    def __call__(
        self,
        address: str = "",
        *,
        phone: bool = True,
        locale: str = "en-US",
        time: datetime | str | float | None = None,
        timezone: str | None = None,
        init_script: str | None = None,
        context: BrowserContext | None = None,
        wait: bool = True,
        **context_options: Any,
    ) -> Page:
        """Open `address`, a whole URL or what follows the site's, in a new browser unless `context` is given.

        The clock starts at `time` and runs on. `service_workers="allow"` lets the game go offline.
        """
        context = context or self.new_context(phone, locale=locale, timezone_id=timezone, **context_options)
        if time is not None:
            context.clock.install(time=time)
        page = context.new_page()
        if init_script:
            page.add_init_script(init_script)
        url = address if address.startswith("http") else self.site + address
        self._origins.add("/".join(url.split("/")[:3]) + "/")
        page.goto(url, wait_until="commit")
        if wait:
            wait_until_ready(page)
        return page

    def new_context(self, phone: bool = True, **options: Any) -> BrowserContext:
        context = self._browser.new_context(**{"service_workers": "block", **(PHONE if phone else DESKTOP), **options})
        context.set_default_timeout(20_000)
        if not self.thinking:
            context.add_init_script(_IDLE_WORKER)
        context.on("console", lambda message: self._problems.append(message.text) if message.type == "error" else None)
        context.on("weberror", lambda report: self._problems.append(str(report.error)))
        context.on("request", self._check_origin)
        self._contexts.append(context)
        return context

    def expect_errors(self, *patterns: str) -> None:
        """Excuse console errors that match, in a test that causes them on purpose."""
        self._expected += patterns

    def leave(self) -> Sequence[str]:
        """Close every browser, and give the problems that were not expected."""
        problems = [text for text in self._problems if not any(re.search(known, text) for known in self._expected)]
        for context in self._contexts:
            context.close()
        return problems

    def _check_origin(self, request: Request) -> None:
        if not request.url.startswith((*self._origins, "data:", "blob:")):
            self._problems.append(f"A request to another origin: {request.url}")
