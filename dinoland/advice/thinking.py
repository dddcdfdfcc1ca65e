"""Work that can be paused: a generator that yields its progress from 0 to 1, and returns its answer."""

from collections.abc import Generator
from typing import TypeVar

_Answer = TypeVar("_Answer")

Thinking = Generator[float, None, _Answer]


def finish(thinking: Thinking[_Answer]) -> _Answer:
    while True:
        try:
            next(thinking)
        except StopIteration as stop:
            answer: _Answer = stop.value
            return answer


def between(start: float, end: float, thinking: Thinking[_Answer]) -> Thinking[_Answer]:
    """`thinking` as the stretch of a longer job that runs from `start` to `end`."""
    while True:
        try:
            progress = next(thinking)
        except StopIteration as stop:
            answer: _Answer = stop.value
            return answer
        yield min(end, start + (end - start) * progress)


def stretch(index: int, count: int, thinking: Thinking[_Answer]) -> Thinking[_Answer]:
    """`thinking` as one of `count` equal parts of a longer job."""
    return between(index / count, (index + 1) / count, thinking)
