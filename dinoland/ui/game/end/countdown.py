"""Reasons to come back: the streak, and the countdown to the next daily."""

from math import ceil

from markupsafe import Markup

from dinoland.pictures.markup import join, tag
from dinoland.records.stored.history import History, statistics
from dinoland.ui.context import Context
from dinoland.ui.events import Event, TimerFired
from dinoland.ui.sliced_task import SlicedTask
from dinoland.ui.widgets.controls import link_button, row

_TIMER = "streak"
_DAYS_WORTH_KEEPING = 3


class Countdown:
    def __init__(self, context: Context, daily: bool) -> None:
        self._context = context
        self._task = SlicedTask(context)
        self._figures = statistics({}, context.today)
        self._daily = daily
        context.after(300, _TIMER)  # Later, so that a long history does not hold up the screen.

    def hear(self, event: Event) -> None:
        self._task.hear(event)
        if event == TimerFired(_TIMER):
            self._context.nearly_full = self._context.store.storage.nearly_full()
        if event == TimerFired(_TIMER) and self._daily:
            history = History(self._context.store)
            self._task.start(history.work_out(), len(history.unknown), lambda: self._count(history))

    def _count(self, history: History) -> None:
        self._figures = statistics(history.days(), self._context.today)

    def view(self) -> Markup:
        say, device, (played, streak, *_) = self._context.say, self._context.device, self._figures
        hours, minutes = divmod(ceil(device.until_midnight().total_seconds() / 60), 60)
        countdown = tag("p", say("end.next-daily", hours=hours, minutes=minutes))
        flame = link_button("#history", say("end.streak", n=streak), "flame", "quiet") if streak else None
        advice = tag("p", say("end.keep-safe"), " ", tag("a", say("common.export"), href="#history"), class_="aside")
        at_risk = played >= _DAYS_WORTH_KEEPING and not device.installed
        return join(row(countdown, flame, style="tomorrow"), advice if at_risk else None)
