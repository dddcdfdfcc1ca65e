"""Runs short jobs on the page's own thread, in slices so thin that a tap never waits for one."""

from time import monotonic
from typing import Any

import page_js
from pyscript import window
from pyscript.ffi import create_proxy

from dinoland.advice.thinking import Thinking
from dinoland.browser.dom import Send
from dinoland.browser.work import describe
from dinoland.ui.events import Job, JobDone

_SLICE_SECONDS = 0.005


class QuickRunner:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._steps: dict[Job[Any], Thinking[object]] = {}
        self._slice = create_proxy(self._run_slice)

    def run(self, jobs: tuple[Job[Any], ...]) -> None:
        self._steps = {job: self._steps.get(job) or job.run() for job in jobs}
        page_js.betweenFrames(self._slice)

    def _run_slice(self) -> bool:
        """Says whether there is more to do."""
        if not self._steps:
            return False
        (job, steps), *_ = self._steps.items()
        deadline, answer = monotonic() + _SLICE_SECONDS, None
        try:
            while monotonic() < deadline:
                next(steps)
        except StopIteration as end:
            answer = end.value
        except Exception as error:
            window.console.error(describe(error))
        else:
            return True
        del self._steps[job]
        self._send(JobDone(job, answer))
        return bool(self._steps)
