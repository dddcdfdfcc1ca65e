"""The one loop that runs jobs, in the worker and on the page. So it must not need PyScript.

Jobs and their news travel pickled. They pass only between the page and its own worker.
"""

from _pickle import dumps, loads  # `pickle` itself would slow the start.
from collections.abc import Callable, Iterable
from time import monotonic
from traceback import format_exc
from typing import Any

from dinoland.advice.thinking import Thinking
from dinoland.ui.core.events import Job, JobDone, JobProgress

_PROGRESS_SECONDS = 0.2  # Each report costs a repaint.


def packed(value: object) -> str:
    return dumps(value).hex()


def unpacked(text: str) -> Any:
    return loads(bytes.fromhex(text))


def _steps(job: Job[Any]) -> Thinking[object]:
    return (yield from job.run())


class Work:
    def __init__(self, tell: Callable[[JobProgress | JobDone], None], complain: Callable[[str], None]) -> None:
        self._tell, self._complain = tell, complain
        self._steps: dict[Job[Any], Thinking[object]] = {}
        self._told_at = 0.0

    def want(self, jobs: Iterable[Job[Any]]) -> None:
        """These take the place of any others. One that has been begun goes on from where it is."""
        self._steps = {job: self._steps.get(job) or _steps(job) for job in jobs}
        self._told_at = monotonic()

    def advance(self, seconds: float) -> bool:
        """Work on the first job for about this long, and say whether there is more to do."""
        if not self._steps:
            return False
        job, deadline, answer = next(iter(self._steps)), monotonic() + seconds, None
        try:
            steps = self._steps[job]
            share = next(steps)
            while monotonic() < deadline:
                share = next(steps)
        except StopIteration as end:
            answer = end.value
        except Exception:
            self._complain(format_exc())
        else:
            if deadline > self._told_at + _PROGRESS_SECONDS:
                self._told_at = deadline
                self._tell(JobProgress(job, share))
            return True
        del self._steps[job]
        self._tell(JobDone(job, answer))
        return bool(self._steps)
