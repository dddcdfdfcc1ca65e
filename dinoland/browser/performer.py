"""Does what the game asks of the browser."""

from contextlib import suppress
from typing import assert_never

import page_js
from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy

from dinoland.browser.address import go, record
from dinoland.browser.dom import Send, Timer
from dinoland.browser.job_runner import JobRunner
from dinoland.ui.core import effects
from dinoland.ui.core.events import Opened, Shared, TimerFired


class Performer:
    def __init__(self, send: Send, jobs: JobRunner) -> None:
        self._send = send
        self._jobs = jobs
        self._timers: dict[str, Timer] = {}
        self._shared = create_proxy(lambda outcome, text: send(Shared(outcome, text)))
        self._after_paint: list[effects.Focus | effects.Print] = []
        self._news: list[str] = []

    def perform(self, effect: effects.Effect) -> None:
        """This runs within the player's own click, as the share sheet and the clipboard demand."""
        match effect:
            case effects.Go():
                self._send(go(effect))
            case effects.GoBack(steps):
                window.history.go(-steps)
            case effects.SetAddress(address, entry, replace):
                record(Opened(address, entry), replace)
            case effects.After(milliseconds, tag):
                self._timer(tag).set(milliseconds)
            case effects.Announce(text):
                self._news.append(text)
            case effects.Focus() | effects.Print():
                self._after_paint.append(effect)
            case effects.Share(text):
                page_js.share(str(text), self._shared)
            case effects.Copy(text):
                page_js.copy(str(text), self._shared)
            case effects.SaveImage(name, svg, share):
                page_js.saveImage(name, str(svg), share, self._shared)
            case effects.Download(name, text, share):
                page_js.download(name, text, share, self._shared)
            case effects.Sound(name):
                page_js.sound(name)
            case effects.DropPicture():
                with suppress(JsException):  # The storage may be blocked.
                    window.dinoland.dropPicture()
            case effects.KeepStorage():
                page_js.keepStorage()
            case effects.RunJobs():
                self._jobs.run(effect)
            case _:
                assert_never(effect)

    def painted(self) -> None:
        """Perform the effects that had to wait for the page."""
        waiting, self._after_paint = self._after_paint, []
        for effect in waiting:
            if isinstance(effect, effects.Print):
                page_js.print()
            else:
                page_js.focus(effect.element_id, effect.scroll)
        if self._news:
            _announce(" ".join(self._news))
            self._news.clear()

    def _timer(self, tag: str) -> Timer:
        if tag not in self._timers:
            self._timers[tag] = Timer(lambda: self._send(TimerFired(tag)))
        return self._timers[tag]


def _announce(text: str) -> None:
    region = document.getElementById("announcer")
    # A screen reader says nothing unless the text changes.
    region.textContent = f"{text}\xa0" if region.textContent == text else text
