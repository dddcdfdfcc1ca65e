"""Statistics, the calendar of dailies, and export and import."""

from collections import Counter
from collections.abc import Mapping
from datetime import date, timedelta

from markupsafe import Markup

from dinoland.pictures.charts import bar_chart
from dinoland.pictures.markup import tag
from dinoland.pictures.tokens import egg
from dinoland.records.backup import LARGEST_FILE, export, merge_backup, read_backup
from dinoland.records.history import Day, History, statistics
from dinoland.rules.refusal import Refusal
from dinoland.ui.chore import Chore
from dinoland.ui.context import Context
from dinoland.ui.effects import Announce, Download, KeepStorage
from dinoland.ui.events import Event, FileChosen, Press
from dinoland.ui.parts.calendar import calendar
from dinoland.ui.parts.controls import button, file_button, row
from dinoland.ui.parts.frames import card, page_frame
from dinoland.ui.parts.lists import entries, entry
from dinoland.ui.screen import Screen
from dinoland.words import common, history, together
from dinoland.words.refusals import explain

_SCORES_A_BAR = 3


class HistoryScreen(Screen):
    phase = "history"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.month = context.today.replace(day=1)
        self.days: dict[date, Day] = {}
        self.figures = statistics({}, context.today)
        self.unreadable = 0
        self.chore = Chore(context)
        self._count()

    def _count(self) -> None:
        dailies = History(self.context.store)

        def counted() -> None:
            self.days = dailies.days()
            self.figures = statistics(self.days, self.context.today)
            self.unreadable = sum(outcome.state == "unreadable" for outcome in dailies.outcomes().values())

        self.chore.start(dailies.work_out(), len(dailies.unknown), counted)

    def handle(self, event: Event) -> None:
        self.chore.hear(event)
        if isinstance(event, FileChosen):
            self._import(event)
        super().handle(event)

    def on_month(self, press: Press) -> None:
        month = (self.month + timedelta(days=-1 if press.value == "earlier" else 31)).replace(day=1)
        self.month = min(month, self.context.today.replace(day=1))
        self.context.do(Announce(self.say.month(self.month)))

    def on_export(self, _: Press) -> None:
        self.context.do(Download(f"dino-land-{self.context.today}.json", export(self.context.store)))

    def _import(self, file: FileChosen) -> None:
        try:
            if file.content is None:
                raise Refusal("file-too-large", most=LARGEST_FILE)
            backup = read_backup(file.content)
        except Refusal as refusal:
            self.context.notify(explain(self.say, refusal))
            return
        counts: Counter[str] = Counter()
        self.chore.start(
            merge_backup(self.context.store, backup, counts), len(backup.games), lambda: self._imported(counts)
        )

    def _imported(self, counts: Counter[str]) -> None:
        say = self.say
        skipped = say(history.SKIPPED, n=counts["skipped"]) if counts["skipped"] else ""
        self.context.notify(say.sentences(say(history.IMPORTED, added=counts["added"], known=counts["known"]), skipped))
        self.context.do(KeepStorage())
        self._count()

    def _figures(self) -> Markup:
        figures = self.figures
        share = "–" if figures.mean_share is None else f"{figures.mean_share:.0%}"
        shown = {
            history.PLAYED: figures.played,
            history.STREAK: figures.streak,
            history.BEST_STREAK: figures.best_streak,
            history.SHARE_OF_BEST: share,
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
            return card("", egg(), tag("p", say(history.NOTHING_YET)), look="mishap")
        top = max(26, *(score or 0 for score in scores))
        bars = {say(common.LOST): scores.get(None, 0)}
        for low in range(0, top + 1, _SCORES_A_BAR):
            bars[f"{low}+"] = sum(scores.get(score, 0) for score in range(low, low + _SCORES_A_BAR))
        label = say.series(say(history.DAYS_WITH, score=name, n=count) for name, count in bars.items() if count)
        return card(say(history.SCORES), bar_chart(bars, label))

    def _calendar(self) -> Markup:
        say, today = self.say, self.context.today
        earlier = button("month", say(history.EARLIER), "back", "bare", value="earlier")
        later = button(
            "month", say(history.LATER), "next", "bare", value="later", able=self.month < today.replace(day=1)
        )
        return card(
            "",
            row(earlier, tag("h2", say.month(self.month), id="month"), later, look="months"),
            calendar(say, self.month, today, self.days),
            tag("p", say(history.LATE_NOTE), class_="aside"),
        )

    def _backup(self) -> Markup:
        say = self.say
        upload = file_button("import", say(history.IMPORT), LARGEST_FILE)
        buttons = row(button("export", say(common.EXPORT), "download"), upload, look="wrap")
        return card(say(history.BACKUP), tag("p", say(history.BACKUP_NOTE), class_="aside"), buttons)

    def view(self) -> Markup:
        say = self.say
        working = self.chore.progress(say(history.COUNTING))
        problem = tag("p", say(together.UNREADABLE, n=self.unreadable), class_="problems") if self.unreadable else None
        others = card("", entries([entry("#games", "swap", say(history.OTHER_GAMES))]))
        return page_frame(
            self.context,
            say(common.HISTORY),
            tag("div", working or (problem, self._figures(), self._calendar()), class_="stack"),
            tag("div", None if working else self._chart(), others, self._backup(), class_="stack"),
            look="columns",
        )


def open_screen(context: Context, _: Mapping[str, str]) -> Screen:
    return HistoryScreen(context)
