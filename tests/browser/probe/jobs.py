"""A test double for the game's jobs."""

import js


def run(job):
    if job == "raise":
        raise ValueError("a job that raises")
    while job == "endless":
        yield 0.5
    yield 0.5
    return f"{job} in the {'page' if hasattr(js, 'document') else 'worker'}"
