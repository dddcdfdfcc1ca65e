"""The jobs that one screen has asked for."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from dinoland.ui.core.effects import Effect, RunJobs
from dinoland.ui.core.events import Job, JobDone, JobProgress

_Answer = TypeVar("_Answer")
_MOST_LASTING = 16


class Jobs:
    """A job is running, answered, or neither: never asked, cancelled or failed."""

    def __init__(self, do: Callable[[Effect], None], lasting: dict[Job[Any], object]) -> None:
        """Every screen's jobs share `lasting`, the latest answers that are worth having on the next screen too."""
        self._do, self._lasting = do, lasting
        self._to_last: set[Job[Any]] = set()
        self.asked: list[Job[Any]] = []  # A button names a long job by its place here.
        self.running: dict[Job[Any], float] = {}  # each long job's progress
        self._quick: tuple[Job[Any], ...] = ()
        self._answers: dict[Job[Any], object] = {}  # None for one that has failed

    def for_next_screen(self) -> "Jobs":
        return Jobs(self._do, self._lasting)

    def answer(self, job: Job[_Answer]) -> _Answer | None:
        return cast("_Answer | None", self._answers.get(job))

    def ask_quickly(self, *jobs: Job[Any]) -> None:
        """For what the player is waiting to see, which a worker would start too slowly for. They replace any others."""
        if (wanted := tuple(job for job in jobs if job not in self._answers)) != self._quick:
            self._quick = wanted
            self.resume()

    def ask(self, job: Job[Any], *, lasting: bool = False) -> None:
        if lasting:
            self._to_last.add(job)
            self._answers.setdefault(job, self._lasting.get(job))
        if job not in self.asked:
            self.asked.append(job)
        if job not in self.running and self.answer(job) is None:
            self.running[job] = 0
            self.resume()

    def cancel(self, job: Job[Any]) -> None:
        if self.running.pop(job, None) is not None:
            self.resume()

    def pause(self) -> None:
        if self.running or self._quick:
            self._do(RunJobs())

    def resume(self) -> None:
        self._do(RunJobs(tuple(self.running), self._quick))

    def hear(self, event: JobProgress | JobDone) -> bool:
        """Note the news, and say whether anyone was still waiting for it."""
        wanted = event.job in self.running or event.job in self._quick
        if wanted and isinstance(event, JobDone):
            self._answers[event.job] = event.answer
            if event.job in self._to_last:
                self._lasting[event.job] = event.answer
                for oldest in list(self._lasting)[:-_MOST_LASTING]:
                    del self._lasting[oldest]
            self._quick = tuple(job for job in self._quick if job != event.job)
            self.running.pop(event.job, None)
        elif isinstance(event, JobProgress) and event.job in self.running:
            self.running[event.job] = event.share
        return wanted
