"""A screen that needs the whole history, and replays what the cache lacks a slice at a time."""

from markupsafe import Markup

from dinoland.pictures.markup import tag
from dinoland.records.history import History
from dinoland.ui.context import Context
from dinoland.ui.effects import After
from dinoland.ui.events import Event, Rang
from dinoland.ui.parts.frames import card
from dinoland.ui.screen import Screen
from dinoland.words import history

_TIMER = "counting"
_GAMES_A_SLICE = 20


class Counting(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.recount()

    def counted(self) -> None:
        """Called once every game's outcome is known."""
        raise NotImplementedError

    def recount(self) -> None:
        self.history = History(self.context.store)
        self._count()

    def _count(self) -> None:
        if self.history.work(_GAMES_A_SLICE):
            self.counted()
        else:
            self.context.do(After(0, _TIMER))

    def handle(self, event: Event) -> None:
        if event == Rang(_TIMER):
            self._count()
        else:
            super().handle(event)

    def progress(self) -> Markup | None:
        if self.history.share_known == 1:
            return None
        label = self.say(history.COUNTING)
        return card(label, tag("progress", value=round(100 * self.history.share_known), max=100, aria_label=label))
