"""A hint that has been asked for, until it comes."""

from markupsafe import Markup

from dinoland.advice.hints import Tip
from dinoland.ui.core.context import Context
from dinoland.ui.core.events import Job
from dinoland.ui.widgets.controls import job_progress


class Hints:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._wanted: Job[Tip | None] | None = None

    def ask(self, job: Job[Tip | None]) -> None:
        self._wanted = job
        self._context.jobs.ask(job)

    def drop(self) -> None:
        if self._wanted:
            self._context.jobs.cancel(self._wanted)
        self._wanted = None

    def take(self, ended_job: object = None) -> Tip | None:
        """The answer, once, if it has come."""
        job, context = self._wanted, self._context
        if job and (tip := context.jobs.answer(job)):
            self._wanted = None
            return tip
        if job and job == ended_job:
            context.flash(context.say("game.hint-failed"))
        return None

    def progress(self) -> Markup | None:
        job = self._wanted
        return job_progress(self._context, job) if job and job in self._context.jobs.running else None
