"""Statistics, the calendar of dailies, and export and import."""

from collections import Counter
from datetime import date, timedelta
from enum import auto

from markupsafe import Markup

from dinoland.pictures.charts import bar_chart
from dinoland.pictures.markup import tag
from dinoland.pictures.tokens import egg
from dinoland.records.files.backup import LARGEST_FILE, export, merge_backup, read_backup
from dinoland.records.stored.history import Day, History, statistics
from dinoland.rules.refusal import Refusal
from dinoland.ui.actions import Actions
from dinoland.ui.context import Context
from dinoland.ui.effects import Download, KeepStorage
from dinoland.ui.events import Event, FileChosen, Press, Returned
from dinoland.ui.history.calendar import calendar
from dinoland.ui.screen import Parameters, Screen
from dinoland.ui.sliced_task import SlicedTask
from dinoland.ui.widgets.controls import button, file_button, row
from dinoland.ui.widgets.frames import card, page_frame
from dinoland.ui.widgets.lists import entries, entry

_SCORES_A_BAR = 3


class HistoryAction(Actions):
    MONTH = auto()
    EXPORT = auto()
    IMPORT = auto()


class HistoryScreen(Screen):
    phase = "history"

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        self.month = context.today.replace(day=1)
        self.days: dict[date, Day] = {}
        self.figures = statistics({}, context.today)
        self.unreadable = 0
        self.task = SlicedTask(context)
        self._count()

    def _count(self) -> None:
        dailies = History(self.context.store)

        def counted() -> None:
            self.days = dailies.days()
            self.figures = statistics(self.days, self.context.today)
            self.unreadable = sum(outcome.state == "unreadable" for outcome in dailies.outcomes().values())

        self.task.start(dailies.work_out(), len(dailies.unknown), counted)

    def update(self, event: Event) -> None:
        context = self.context
        self.task.hear(event)
        match event:
            case Returned() if not self.task.running:
                self._count()
            case Press(HistoryAction.MONTH, way):
                month = (self.month + timedelta(days=-1 if way == "earlier" else 31)).replace(day=1)
                self.month = min(month, context.today.replace(day=1))
                context.announce(self.say.month(self.month))
            case Press(HistoryAction.EXPORT):
                context.do(Download(f"dino-land-{context.today}.json", export(context.store)))
            case FileChosen(HistoryAction.IMPORT):
                self._import(event)

    def _import(self, file: FileChosen) -> None:
        try:
            if file.content is None:
                raise Refusal("file-too-large", most=LARGEST_FILE)
            backup = read_backup(file.content)
        except Refusal as refusal:
            self.context.notify(refusal)
            return
        counts: Counter[str] = Counter()
        self.task.start(
            merge_backup(self.context.store, backup, counts), len(backup.games), lambda: self._imported(counts)
        )

    def _imported(self, counts: Counter[str]) -> None:
        say = self.say
        skipped = say("history.skipped", n=counts["skipped"]) if counts["skipped"] else ""
        self.context.notify(
            say.sentences(say("history.imported", added=counts["added"], known=counts["known"]), skipped)
        )
        self.context.do(KeepStorage())
        self._count()

    def _figures(self) -> Markup:
        figures = self.figures
        share = "–" if figures.mean_share is None else f"{figures.mean_share:.0%}"
        shown = {
            "history.played": figures.played,
            "history.streak": figures.streak,
            "history.best-streak": figures.best_streak,
            "history.share-of-best": share,
        }
        return card(
            "",
            tag(
                "dl",
                (tag("div", tag("dt", self.say(name)), tag("dd", str(n))) for name, n in shown.items()),
                class_="figures",
            ),
        )

    def _chart(self) -> Markup:
        say, scores = self.say, self.figures.scores
        if not scores:
            return card("", egg(), tag("p", say("history.nothing-yet")), style="message")
        top = max(26, *(score or 0 for score in scores))
        bars = {say("common.lost"): scores.get(None, 0)}
        for low in range(0, top + 1, _SCORES_A_BAR):
            bars[f"{low}+"] = sum(scores.get(score, 0) for score in range(low, low + _SCORES_A_BAR))
        label = say.series(say("history.days-with", score=name, n=count) for name, count in bars.items() if count)
        return card(say("history.scores"), bar_chart(bars, label))

    def _calendar(self) -> Markup:
        say, today = self.say, self.context.today
        earlier = button(HistoryAction.MONTH, say("history.earlier"), "back", "bare", value="earlier")
        later = button(
            HistoryAction.MONTH,
            say("history.later"),
            "next",
            "bare",
            value="later",
            enabled=self.month < today.replace(day=1),
        )
        return card(
            "",
            row(earlier, tag("h2", say.month(self.month), id="month"), later, style="months"),
            calendar(say, self.month, today, self.days),
            tag("p", say("history.late-note"), class_="aside"),
        )

    def _backup(self) -> Markup:
        say = self.say
        upload = file_button(HistoryAction.IMPORT, say("history.import"), LARGEST_FILE)
        buttons = row(button(HistoryAction.EXPORT, say("common.export"), "download"), upload, style="wrap")
        return card(say("history.backup"), tag("p", say("history.backup-note"), class_="aside"), buttons)

    def view(self) -> Markup:
        say = self.say
        working = self.task.progress(say("history.counting"))
        problem = (
            tag("p", say("together.unreadable", n=self.unreadable), class_="problems") if self.unreadable else None
        )
        others = card("", entries([entry("#games", "swap", say("history.other-games"))]))
        return page_frame(
            self.context,
            say("common.history"),
            tag("div", working or (problem, self._figures(), self._calendar()), class_="stack"),
            tag("div", None if working else self._chart(), others, self._backup(), class_="stack"),
            style="columns",
        )
