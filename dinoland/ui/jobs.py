"""The jobs that one screen has asked for."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from dinoland.ui.effects import Effect, RunJob, RunQuickJobs, StopJobs
from dinoland.ui.events import Job, JobDone, JobProgress

_Answer = TypeVar("_Answer")
_QUICK_ANSWERS_KEPT = 100


class Jobs:
    """A job is running, answered, or neither: never asked, cancelled or failed."""

    def __init__(self, do: Callable[[Effect], None]) -> None:
        self._do = do
        self.asked: list[Job[Any]] = []  # A button names a job by its place here.
        self.running: dict[Job[Any], float] = {}  # each one's progress
        self._answers: dict[Job[Any], object] = {}
        self._quick: tuple[Job[Any], ...] = ()  # those that are still wanted
        self._quick_answers: dict[Job[Any], object] = {}  # the least lately wanted first

    def answer(self, job: Job[_Answer]) -> _Answer | None:
        return cast("_Answer | None", self._quick_answers.get(job) or self._answers.get(job))

    def ask_quickly(self, *jobs: Job[Any]) -> None:
        """For what the player is waiting to see, and a worker would be too slow to start for."""
        answers = self._quick_answers
        answers |= {job: answers.pop(job) for job in jobs if job in answers}
        if (wanted := tuple(job for job in dict.fromkeys(jobs) if job not in answers)) != self._quick:
            self._quick = wanted
            self._do(RunQuickJobs(wanted))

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
        if self._quick:
            self._do(RunQuickJobs(self._quick))

    def hear(self, event: JobProgress | JobDone) -> bool:
        """Note the news, and say whether anyone was still waiting for it."""
        if isinstance(event, JobDone) and event.job in self._quick:
            self._quick = tuple(job for job in self._quick if job != event.job)
            self._quick_answers[event.job] = event.answer
            if len(self._quick_answers) > _QUICK_ANSWERS_KEPT:
                del self._quick_answers[next(iter(self._quick_answers))]
            return True
        if event.job not in self.running:
            return False
        if isinstance(event, JobProgress):
            self.running[event.job] = event.share
            return True
        del self.running[event.job]
        if event.answer is not None:
            self._answers[event.job] = event.answer
        return True
