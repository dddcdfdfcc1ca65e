"""Thinking that has been sent to the worker. `jobs` is the other end."""

import json
from collections.abc import Callable

from dinoland.ui.effects import Effect, StopThinking, Think
from dinoland.ui.events import Progress, Thought

_ANSWERS_KEPT = 8


def job(kind: str, *arguments: str | int) -> str:
    return json.dumps([kind, *arguments])


class Errands:
    """A job is running, answered, or neither: never asked, cancelled or failed."""

    def __init__(self, do: Callable[[Effect], None]) -> None:
        self._do = do
        self.running: dict[str, float] = {}  # each job's progress
        self.answers: dict[str, str] = {}

    def ask(self, job: str) -> None:
        if job not in self.running and job not in self.answers:
            self.running[job] = 0
            self._do(Think(job))

    def cancel(self, job: str) -> None:
        if self.running.pop(job, None) is not None:
            others = list(self.running)
            self._do(StopThinking())
            for other in others:
                self._do(Think(other))

    def cancel_all(self) -> None:
        if self.running:
            self.running.clear()
            self._do(StopThinking())

    def hear(self, event: Progress | Thought) -> bool:
        """Note the news, and say whether anyone was still waiting for it."""
        if event.job not in self.running:
            return False
        if isinstance(event, Progress):
            self.running[event.job] = event.share
            return True
        del self.running[event.job]
        if event.answer is not None:
            self.answers = dict([*self.answers.items(), (event.job, event.answer)][-_ANSWERS_KEPT:])
        return True
