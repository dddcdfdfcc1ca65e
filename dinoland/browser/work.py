"""One job, run a slice at a time. The worker imports this too, so it must not need PyScript."""

from collections.abc import Generator
from time import monotonic


class Work:
    def __init__(self, job: str) -> None:
        self.share = 0.0
        self.answer = ""
        self.failure = ""  # a traceback, if the job raised
        self._steps = _steps(job)

    def advance(self, seconds: float) -> bool:
        """Work for about this long, and say whether the job has ended."""
        deadline = monotonic() + seconds
        try:
            self.share = next(self._steps)
            while monotonic() < deadline:
                self.share = next(self._steps)
        except StopIteration as end:
            self.answer = end.value
        except Exception:
            from traceback import format_exc

            self.failure = format_exc()
        else:
            return False
        return True


def _steps(job: str) -> Generator[float, None, str]:
    from dinoland.ui.jobs import run  # Imported here, so that the daily starts without it.

    return (yield from run(job))
