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

_MEDIA = {"color_scheme": "light", "reduced_motion": "no-preference", "forced_colors": "none"}
_SHIFT_CLOCK = """{{
    const Real = Date, shift = new Real({time!r}) - Real.now(), now = () => Real.now() + shift;
    window.Date = new Proxy(Real, {{
        construct: (_, parts) => parts.length ? new Real(...parts) : new Real(now()),
        get: (_, name) => name === "now" ? now : Real[name],
    }});
}}"""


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


class WarmPage:
    """A returning player's browser, which has the game offline and starts from its snapshot. Tests share it."""

    def __init__(self, browser: Browser, site: str, phone: bool) -> None:
        self.phone, self._site, self._scripts = phone, site, []
        self.page = browser.new_context(**(PHONE if phone else DESKTOP)).new_page()
        self.page.context.set_default_timeout(20_000)
        self._device = self.page.context.new_cdp_session(self.page)
        self._device.send("Page.enable")
        self.page.goto(site)
        wait_for_snapshot(self.page)
        self.empty()

    def empty(self) -> None:
        """Take out all that a test has left."""
        for other in set(self.page.context.pages) - {self.page}:
            other.close()
        while self._scripts:
            self._device.send("Page.removeScriptToEvaluateOnNewDocument", self._scripts.pop())
        self.page.goto("about:blank")
        self._device.send("Storage.clearDataForOrigin", {"origin": self._site, "storageTypes": "local_storage"})
        self.page.context.clear_permissions()

    def open(self, url: str, scripts: list[str], timezone: str, permissions=(), viewport=None, **media: str) -> Page:
        self._scripts = [self._device.send("Page.addScriptToEvaluateOnNewDocument", {"source": s}) for s in scripts]
        self._device.send("Emulation.setTimezoneOverride", {"timezoneId": timezone})
        self.page.set_viewport_size(viewport or (PHONE if self.phone else DESKTOP)["viewport"])
        self.page.emulate_media(media="null", **_MEDIA | media)
        self.page.context.grant_permissions(list(permissions)) if permissions else None
        self.page.goto(url, wait_until="commit")
        wait_until_ready(self.page)
        self._device.send("Page.resetNavigationHistory")
        assert was_restored(self.page)
        return self.page


class Visitor:
    def __init__(self, browser: Browser, site: str, warm: list[WarmPage] | None = None) -> None:
        """`warm` holds the pages that no test is using. With none given, every visit is a first one."""
        self.site, self._warm, self._borrowed = site, warm, []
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
        first: bool = False,
        **context_options: Any,
    ) -> Page:
        """Open `address`, a whole URL or what follows the site's, in a new browser unless `context` is given.

        The clock starts at `time` and runs on. An ordinary visit borrows a warm page with an empty store. A `first`
        one starts Python plainly, and has Playwright's clock and routes; `service_workers="allow"` lets it go offline.
        """
        url = address if address.startswith("http") else self.site + address
        self._origins.add("/".join(url.split("/")[:3]) + "/")
        is_ordinary = url.startswith(self.site) and context_options.keys() <= {*_MEDIA, "permissions", "viewport"}
        if self._warm is not None and is_ordinary and wait and not (first or context):
            language = f"Object.defineProperty(navigator, 'languages', {{ value: [{locale!r}] }})"
            scripts = [language, _SHIFT_CLOCK.format(time=time) if time else "", init_script or ""]
            return self._borrow(phone).open(url, scripts, timezone or "", **context_options)
        context = context or self.new_context(phone, locale=locale, timezone_id=timezone, **context_options)
        if time is not None:
            context.clock.install(time=time)
        page = context.new_page()
        if init_script:
            page.add_init_script(init_script)
        page.goto(url, wait_until="commit")
        if wait:
            wait_until_ready(page)
        return page

    def new_context(self, phone: bool = True, **options: Any) -> BrowserContext:
        context = self._browser.new_context(**{"service_workers": "block", **(PHONE if phone else DESKTOP), **options})
        context.set_default_timeout(20_000)
        self._watch(context.on)
        self._contexts.append(context)
        return context

    def _borrow(self, phone: bool) -> WarmPage:
        idle = [one for one in self._warm if one.phone == phone]
        warm = self._warm.pop(self._warm.index(idle[0])) if idle else WarmPage(self._browser, self.site, phone)
        self._watch(warm.page.context.on)
        self._borrowed.append(warm)
        return warm

    def _watch(self, listen) -> None:
        listen("console", self._note_message)
        listen("weberror", self._note_error)
        listen("request", self._check_origin)

    def _note_message(self, message) -> None:
        self._problems += [message.text] if message.type == "error" else []

    def _note_error(self, report) -> None:
        self._problems.append(str(report.error))

    def expect_errors(self, *patterns: str) -> None:
        """Excuse console errors that match, in a test that causes them on purpose."""
        self._expected += patterns

    def leave(self) -> Sequence[str]:
        """Close every browser, and give the problems that were not expected."""
        problems = [text for text in self._problems if not any(re.search(known, text) for known in self._expected)]
        for context in self._contexts:
            context.close()
        for warm in self._borrowed:
            self._watch(warm.page.context.remove_listener)
            warm.empty()
            self._warm.append(warm)
        return problems

    def _check_origin(self, request: Request) -> None:
        if not request.url.startswith((*self._origins, "data:", "blob:")):
            self._problems.append(f"A request to another origin: {request.url}")
