"""A hint, from asking for it to showing it."""

from typing import Any

from markupsafe import Markup

from dinoland.ui.context import Context
from dinoland.ui.play.stage import Hint
from dinoland.ui.widgets.controls import job_progress


class Hints:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._wanted: Hint[Any] | None = None
        self.text = ""  # the words for the one on the board

    def ask(self, hint: Hint[Any] | None) -> None:
        self._wanted = hint
        if hint:
            self._context.jobs.ask(hint.job)

    def drop(self) -> None:
        if self._wanted:
            self._context.jobs.cancel(self._wanted.job)
        self._wanted, self.text = None, ""

    def show(self, ended_job: object = None) -> bool:
        """Show the answer if it has come, and say whether it had."""
        hint, context = self._wanted, self._context
        if hint and (answer := context.jobs.answer(hint.job)):
            self._wanted, self.text = None, hint.show(answer)
            return True
        if hint and hint.job == ended_job:
            context.flash(context.say("game.hint-failed"))
        return False

    def progress(self) -> Markup | None:
        running = self._wanted and self._wanted.job in self._context.jobs.running
        return job_progress(self._context, self._wanted.job) if self._wanted and running else None
