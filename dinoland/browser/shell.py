"""The loop: an event goes to the game, its effects are performed, and its view is painted."""

from collections.abc import Callable

from pyodide.ffi import create_once_callable
from pyscript import window

from dinoland.browser import address
from dinoland.browser.more import MorePack
from dinoland.browser.painter import Painter
from dinoland.browser.performer import Performer
from dinoland.browser.thinker import Thinker
from dinoland.ui.app import App
from dinoland.ui.events import Event, Key, Opened


class Shell:
    def __init__(self, app: App, painter: Painter, on_first_paint: Callable[[], None]) -> None:
        self._app = app
        self._painter = painter
        self._on_first_paint: Callable[[], None] | None = on_first_paint
        self._more = MorePack()
        self._performer = Performer(self.send, Thinker(self.send, self._more))
        self._events: list[Event] = []
        self._busy = False  # A repaint can itself fire events, and a download holds them.
        self._painted_at: Opened | None = None  # the address of the page on view

    def send(self, event: Event) -> None:
        self._events.append(event)
        if not self._busy:
            self._run()

    def wants(self, key: Key) -> bool:
        try:
            return self._app.wants(key)
        except ImportError:  # The key is for a screen that is still on its way.
            return False

    def _run(self) -> None:
        self._busy = True
        try:
            self._catch_up()
        except Exception as error:
            if self._needs_more(error):
                self._more.fetch(self._resume)
                return
            self._events.clear()  # Even the page that reports a crash has failed.
            window.dinoland.fail("start", _log(error).splitlines()[-1])
        self._busy = False
        if self._painted_at and self._on_first_paint:
            tell, self._on_first_paint = self._on_first_paint, None
            tell()

    def _catch_up(self) -> None:
        while True:
            while self._events:
                self._guarded(self._update)
                del self._events[0]
            if not self._guarded(self._paint):
                self._paint()
            if not self._events:
                return

    def _update(self) -> None:
        for effect in self._app.send(self._events[0]):
            self._performer.perform(effect)

    def _paint(self) -> None:
        self._painter.paint(self._app.view())
        self._painted_at = address.opened()
        self._performer.painted()

    def _guarded(self, step: Callable[[], None]) -> bool:
        """Whether the step went well. If it did not, the game has been told."""
        try:
            step()
        except Exception as error:
            if self._needs_more(error):
                raise
            self._app.crashed(_log(error))
            return False
        return True

    def _needs_more(self, error: Exception) -> bool:
        # `from package import module` raises a plain ImportError, not a ModuleNotFoundError.
        return isinstance(error, ImportError) and self._more.missing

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
            if isinstance(wanted, Opened):
                address.put_back(wanted)
            self.send(wanted)

        if place == fallback and not self._painted_at:
            window.dinoland.fail("download", download_failure)
            return
        window.dinoland.offerRetry(download_failure, create_once_callable(retry))
        if place != fallback:
            address.put_back(fallback)
            self.send(fallback)


def _log(error: Exception) -> str:
    from traceback import format_exception

    detail = "".join(format_exception(error))
    window.console.error(detail)
    return detail
