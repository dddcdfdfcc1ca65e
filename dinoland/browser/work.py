"""One job, run a slice at a time. The worker imports this too, so it must not need PyScript.

A job and its answer travel pickled. They pass only between the page and its own worker.
"""

from _pickle import dumps, loads  # `pickle` itself would slow the start.
from time import monotonic
from typing import Any

from dinoland.advice.thinking import Thinking


def packed(value: object) -> str:
    return dumps(value).hex()


def unpacked(text: str) -> Any:
    return loads(bytes.fromhex(text))


def describe(error: BaseException) -> str:
    """A traceback. The standard one is not in the first pack, and there is no source for it to quote."""
    lines, step = [], error.__traceback__
    while step:
        lines.append(f"{step.tb_frame.f_code.co_filename}:{step.tb_lineno} in {step.tb_frame.f_code.co_name}\n")
        step = step.tb_next
    return f"{''.join(lines)}{type(error).__name__}: {error}\n"


def _steps(job: str) -> Thinking[object]:
    return (yield from unpacked(job).run())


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
            self.answer = packed(end.value)
        except Exception as error:
            self.failure = describe(error)
        else:
            return False
        return True
