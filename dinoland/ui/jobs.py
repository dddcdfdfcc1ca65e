"""The jobs that one screen has sent to the worker."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from dinoland.ui.effects import Effect, RunJob, StopJobs
from dinoland.ui.events import Job, JobDone, JobProgress

_Answer = TypeVar("_Answer")


class Jobs:
    """A job is running, answered, or neither: never asked, cancelled or failed."""

    def __init__(self, do: Callable[[Effect], None]) -> None:
        self._do = do
        self.asked: list[Job[Any]] = []  # A button names a job by its place here.
        self.running: dict[Job[Any], float] = {}  # each one's progress
        self._answers: dict[Job[Any], object] = {}

    def answer(self, job: Job[_Answer]) -> _Answer | None:
        return cast("_Answer | None", self._answers.get(job))

    def ask(self, job: Job[Any]) -> None:
        if job not in self.asked:
            self.asked.append(job)
        if job not in self.running and job not in self._answers:
            self.running[job] = 0
            self._do(RunJob(job))

    def cancel(self, job: Job[Any]) -> None:
        if job in self.running:
            self.pause()
            del self.running[job]
            self.resume()

    def pause(self) -> None:
        if self.running:
            self._do(StopJobs())

    def resume(self) -> None:
        for job in self.running:
            self._do(RunJob(job))

    def hear(self, event: JobProgress | JobDone) -> bool:
        """Note the news, and say whether anyone was still waiting for it."""
        if event.job not in self.running:
            return False
        if isinstance(event, JobProgress):
            self.running[event.job] = event.share
            return True
        del self.running[event.job]
        if event.answer is not None:
            self._answers[event.job] = event.answer
        return True
