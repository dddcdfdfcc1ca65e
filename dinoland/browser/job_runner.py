"""Runs the game's long jobs in a worker, or between frames if there can be no worker."""

from time import monotonic
from typing import Any

import page_js
from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import create_proxy

from dinoland.browser.dom import Js, Send, Timer
from dinoland.browser.second_pack import SecondPack
from dinoland.browser.work import Work, packed, unpacked
from dinoland.ui.events import Job, JobDone, JobProgress

_PROGRESS_SECONDS = 0.2  # Each report costs a repaint.
_SLICE_SECONDS = 0.008
_SILENCE_MILLISECONDS = 60_000  # A worker that the system kills sends no word of it.


class JobRunner:
    def __init__(self, send: Send, more: SecondPack) -> None:
        self._send = send
        self._more = more
        self._jobs: list[Job[Any]] = []  # The first is in hand.
        self._ticket = 0  # It names the job in hand, so that late news of a cancelled one is dropped.
        self._reported_at = 0.0
        self._worker: Js = None
        self._worker_failed = False
        self._work: Work | None = None  # the job in hand, when it runs on this thread
        self._starter = Timer(self._begin)
        self._slicer = Timer(self._run_slice)
        self._watchdog = Timer(self._give_up_on_worker)

    def run(self, job: Job[Any]) -> None:
        self._jobs.append(job)
        if len(self._jobs) == 1:
            self._starter.set(0)  # After the paint, and so never before the game is ready.

    def stop(self) -> None:
        self._jobs.clear()
        self._put_down()
        if self._worker:
            self._worker.post("cancel", 0)

    def _put_down(self) -> None:
        self._ticket += 1
        self._work = None
        for timer in self._starter, self._slicer, self._watchdog:
            timer.clear()

    def _begin(self) -> None:
        self._put_down()
        self._reported_at = monotonic()
        ticket = self._ticket
        if self._worker_failed:
            self._more.fetch(lambda failure: self._begin_here(ticket, failure))
            return
        try:
            self._worker = self._worker or page_js.startWorker(create_proxy(self._heard))
        except JsException:
            self._give_up_on_worker()
        else:
            self._worker.post("think", ticket, packed(self._jobs[0]))
            self._watchdog.set(_SILENCE_MILLISECONDS)

    def _heard(self, kind: str, ticket: int, news: Js) -> None:
        if kind == "died":
            self._give_up_on_worker()
        elif ticket != self._ticket:
            return
        elif kind == "progress":
            self._watchdog.set(_SILENCE_MILLISECONDS)
            self._report(news)
        elif kind == "answer":
            self._finish(news)
        else:
            self._fail(news)

    def _give_up_on_worker(self) -> None:
        if self._worker:
            self._worker.end()
        self._worker, self._worker_failed = None, True
        if self._jobs:
            self._begin()

    def _begin_here(self, ticket: int, download_failure: str) -> None:
        if ticket != self._ticket:
            return
        if download_failure:
            self._finish(None)
        else:
            self._work = Work(packed(self._jobs[0]))
            self._slicer.set(0)

    def _run_slice(self) -> None:
        work = self._work
        assert work, "putting a job down also stops its timer"
        if not work.advance(_SLICE_SECONDS):
            self._slicer.set(0)
            self._report(work.share)
        elif work.failure:
            self._fail(work.failure)
        else:
            self._finish(work.answer)

    def _report(self, share: float) -> None:
        if monotonic() - self._reported_at >= _PROGRESS_SECONDS:
            self._reported_at = monotonic()
            self._send(JobProgress(self._jobs[0], share))

    def _fail(self, traceback: str) -> None:
        window.console.error(traceback)
        self._finish(None)

    def _finish(self, answer: str | None) -> None:
        job = self._jobs.pop(0)
        self._put_down()
        if self._jobs:
            self._starter.set(0)
        self._send(JobDone(job, answer and unpacked(answer)))
