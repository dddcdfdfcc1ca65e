"""The loop: an event goes to the game, its effects are performed, and its view is painted."""

from collections.abc import Callable
from traceback import format_exc

import page_js
from pyodide.ffi import create_once_callable
from pyscript import window

from dinoland.browser import address
from dinoland.browser.job_runner import JobRunner
from dinoland.browser.painter import Painter
from dinoland.browser.performer import Performer
from dinoland.browser.second_pack import SecondPack
from dinoland.ui.app import App, Page
from dinoland.ui.core.events import Event, Opened


class Shell:
    def __init__(self, app: App, painter: Painter, on_first_paint: Callable[[], None]) -> None:
        self._app = app
        self._painter = painter
        self._on_first_paint: Callable[[], None] | None = on_first_paint
        self._more = SecondPack()
        self._performer = Performer(self.send, JobRunner(self.send, self._more))
        self._events: list[Event] = []
        self._busy = False  # A repaint can itself fire events, and a download holds them.
        self._painted_at: Opened | None = None  # the address of the page on view

    def send(self, event: Event) -> None:
        self._events.append(event)
        if not self._busy:
            self._run()

    def _run(self) -> None:
        self._busy = True
        try:
            if not self._catch_up():
                self._more.fetch(self._resume)
                return
        except Exception:
            self._events.clear()  # Even the page that reports a crash has failed.
            window.dinoland.fail("start", _log().splitlines()[-1])
        self._busy = False
        if self._painted_at and self._on_first_paint:
            tell, self._on_first_paint = self._on_first_paint, None
            tell()

    def _catch_up(self) -> bool:
        """Handle every event and paint, or else stop before an event whose code has yet to be fetched."""
        while self._events:
            while self._events:
                if not self._has_code_for(self._events[0]):
                    return False
                self._guarded(self._update)
                del self._events[0]
            if not self._guarded(self._paint):
                self._paint()
        return True

    def _has_code_for(self, event: Event) -> bool:
        try:
            self._app.load_code(event)
        except ImportError:  # With nothing left to fetch it is a fault of ours, which handling the event will show.
            return not self._more.missing
        return True

    def _update(self) -> None:
        for effect in self._app.send(self._events[0]):
            self._performer.perform(effect)

    def _paint(self) -> None:
        self._painter.paint(page := self._app.look())
        if isinstance(page, Page):
            self._painted_at = address.opened()
        if not self._app.is_at_rest:
            page_js.awaitPause()
        self._performer.painted()

    def _guarded(self, step: Callable[[], None]) -> bool:
        """Whether the step went well. If it did not, the game has been told."""
        try:
            step()
        except Exception:
            self._app.crashed(_log())
            return False
        return True

    def _resume(self, download_failure: str) -> None:
        if download_failure:
            self._do_without(download_failure)
        else:
            window.dinoland.withdrawRetry()
            self._run()

    def _do_without(self, download_failure: str) -> None:
        """Go back to the page on view, and offer to try again for the one that the player wanted."""
        place = address.opened()
        wanted = self._events[0] if self._events else place
        fallback = self._painted_at or Opened("")
        self._events.clear()
        self._busy = False

        def retry() -> None:
            self._more.retrying = True
            if isinstance(wanted, Opened):
                address.record(wanted)
            self.send(wanted)

        if place == fallback and not self._painted_at:
            window.dinoland.fail("download", download_failure)
            return
        window.dinoland.offerRetry(download_failure, create_once_callable(retry))
        if place != fallback:
            address.record(fallback)
            self.send(fallback)


def _log() -> str:
    detail = format_exc()
    window.console.error(detail)
    return detail
