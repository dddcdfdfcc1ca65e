"""What a finished game means in the player's history: the streak, a personal best, and a history worth keeping."""

from dinoland.match.medals import has_medals
from dinoland.match.standings import Result
from dinoland.records.stored.history import History, statistics
from dinoland.records.stored.reminders import remind_of_backup
from dinoland.rules.seed import seed_date
from dinoland.ui.events import Event, TimerFired
from dinoland.ui.game.game import Game
from dinoland.ui.sliced_task import SlicedTask

_TIMER = "progress"


class Progress:
    def __init__(self, game: Game) -> None:
        self._game, self._context = game, game.context
        self._task = SlicedTask(game.context)
        self._begun = False
        self._best_before: int | None = None
        self.streak = 0  # if this game is a daily
        self.at_risk = False
        game.context.after(300, _TIMER)  # Later, so that a long history does not hold up the screen.

    def hear(self, event: Event) -> None:
        self._task.hear(event)
        if event == TimerFired(_TIMER):
            self.begin()

    def begin(self) -> None:
        if not self._begun:
            self._begun, self._context.nearly_full = True, self._context.store.storage.nearly_full()
            history = History(self._context.store)
            self._task.start(history.work_out(), len(history.unknown), lambda: self._count(history))

    def _count(self, history: History) -> None:
        context, days, setup = self._context, history.days(), self._game.setup
        figures = statistics(days, context.today)
        is_daily = has_medals(setup) and seed_date(setup.seed or "")
        self.streak = figures.streak if is_daily else 0
        self._best_before = history.best_score(but=self._game.key)
        self.at_risk = not context.device.installed and remind_of_backup(context.store, context.today, figures.played)

    def streak_of(self, result: Result) -> int:
        return self.streak if result.owner == self._game.own_seat else 0

    def is_personal_best(self, result: Result) -> bool:
        """A first game has nothing to beat."""
        counts = result.owner == self._game.own_seat and result.seat.counts and has_medals(result.record.setup)
        return counts and self._best_before is not None and (result.plot.score or 0) > self._best_before
