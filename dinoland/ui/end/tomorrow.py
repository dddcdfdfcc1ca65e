"""Reasons to come back: the streak, and the countdown to the next daily."""

from math import ceil

from markupsafe import Markup

from dinoland.pictures.markup import join, tag
from dinoland.records.history import History, statistics
from dinoland.ui.chore import Chore
from dinoland.ui.context import Context
from dinoland.ui.effects import After
from dinoland.ui.events import Event, Rang
from dinoland.ui.parts.controls import link_button, row
from dinoland.words import common, ending

_TIMER = "streak"
_DAYS_WORTH_KEEPING = 3


class Tomorrow:
    def __init__(self, context: Context, daily: bool) -> None:
        self._context = context
        self._chore = Chore(context)
        self._figures = statistics({}, context.today)
        if daily:  # Later, so that a long history does not hold up the screen.
            context.do(After(300, _TIMER))

    def hear(self, event: Event) -> None:
        self._chore.hear(event)
        if event == Rang(_TIMER):
            history = History(self._context.store)
            self._chore.start(history.work_out(), len(history.unknown), lambda: self._count(history))

    def _count(self, history: History) -> None:
        self._figures = statistics(history.days(), self._context.today)

    def view(self) -> Markup:
        say, device, (played, streak, *_) = self._context.say, self._context.device, self._figures
        hours, minutes = divmod(ceil(device.until_midnight().total_seconds() / 60), 60)
        countdown = tag("p", say(ending.NEXT_DAILY, hours=hours, minutes=minutes))
        flame = link_button("#history", say(ending.STREAK, n=streak), "flame", "quiet") if streak else None
        advice = tag("p", say(ending.KEEP_SAFE), " ", tag("a", say(common.EXPORT), href="#history"), class_="aside")
        at_risk = played >= _DAYS_WORTH_KEEPING and not device.installed
        return join(row(countdown, flame, look="tomorrow"), advice if at_risk else None)
