"""A test double for the game's jobs."""

from typing import NamedTuple

import js


class Trial(NamedTuple):
    name: str

    def run(self):
        if self.name == "raise":
            raise ValueError("a job that raises")
        while self.name == "endless":
            yield 0.5
        yield 0.5
        return f"{self.name} in the {'page' if hasattr(js, 'document') else 'worker'}"
