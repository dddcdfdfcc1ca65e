"""Runs long jobs in a worker, and quick ones between frames. With no worker to be had, the long follow the quick."""

import page_js
from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import create_proxy

from dinoland.browser.dom import Js, Send, Timer
from dinoland.browser.second_pack import SecondPack
from dinoland.browser.work import Work, packed, unpacked
from dinoland.ui.core.effects import RunJobs
from dinoland.ui.core.events import JobDone, JobProgress

_SLICE_SECONDS = 0.003  # so that a tap never waits for one
_SILENCE_MILLISECONDS = 60_000  # A worker that the system kills sends no word of it.
_IDLE_MILLISECONDS = 20_000  # A worker holds a whole Python, and starting another takes a second or two.


class JobRunner:
    def __init__(self, send: Send, more: SecondPack) -> None:
        self._send, self._more, self._wanted = send, more, RunJobs()
        self._here = Work(self._heard, window.console.error)
        self._slice = create_proxy(lambda: self._here.advance(_SLICE_SECONDS))
        self._worker: Js = None
        self._worker_failed = False
        self._poster, self._watchdog = Timer(self._post), Timer(self._heard_nothing)

    def run(self, wanted: RunJobs) -> None:
        if wanted.long != self._wanted.long:
            self._poster.set(0)  # After the paint, and so never before the game is ready.
        self._wanted = wanted
        self._run_here()

    def _run_here(self, download_failure: str = "") -> None:
        long, quick = self._wanted
        self._here.want(quick + long if self._worker_failed and not self._more.missing else quick)
        page_js.betweenFrames(self._slice)
        for job in long if download_failure else ():
            self._heard(JobDone(job, None))

    def _post(self) -> None:
        if self._worker_failed:
            self._more.fetch(self._run_here)
            return
        if not (self._worker or self._wanted.long):
            return
        try:
            self._worker = self._worker or page_js.startWorker(create_proxy(self._heard_from_worker))
        except JsException:
            self._give_up_on_worker()
        else:
            self._worker.post("think", packed(self._wanted.long))
            self._watch()

    def _watch(self) -> None:
        self._watchdog.set(_SILENCE_MILLISECONDS if self._wanted.long else _IDLE_MILLISECONDS)

    def _heard_from_worker(self, news: str) -> None:
        """No news means that it has died."""
        if news:
            self._heard(unpacked(news))
            self._watch()
        else:
            self._give_up_on_worker()

    def _heard(self, news: JobProgress | JobDone) -> None:
        if isinstance(news, JobDone):
            self._wanted = RunJobs(*(tuple(job for job in jobs if job != news.job) for jobs in self._wanted))
        if isinstance(news, JobDone) or news.job in self._wanted.long:
            self._send(news)

    def _heard_nothing(self) -> None:
        if self._wanted.long:
            self._give_up_on_worker()
        elif self._worker:
            self._worker.end()
            self._worker = None

    def _give_up_on_worker(self) -> None:
        if self._worker:
            self._worker.end()
        self._worker, self._worker_failed = None, True
        self._post()
