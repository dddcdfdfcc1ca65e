"""Statistics, the calendar of dailies, and export and import."""

from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from itertools import islice

from markupsafe import Markup

from dinoland.pictures.charts import bar_chart
from dinoland.pictures.markup import Child, tag
from dinoland.pictures.tokens import egg, icon
from dinoland.records.backup import LARGEST_FILE, export, merge_backup, read_backup
from dinoland.records.history import Day, statistics
from dinoland.rules.refusal import Refusal
from dinoland.ui.context import Context
from dinoland.ui.effects import After, Announce, Download, KeepStorage
from dinoland.ui.events import Event, FileChosen, Press, Rang
from dinoland.ui.parts.calendar import calendar
from dinoland.ui.parts.controls import button, row
from dinoland.ui.parts.frames import card, page_frame
from dinoland.ui.parts.lists import entries, entry
from dinoland.ui.screen import Screen
from dinoland.ui.screens.counting import Counting
from dinoland.words import common, history, together
from dinoland.words.refusals import explain

_IMPORT_TIMER = "importing"
_GAMES_A_SLICE = 40
_SCORES_A_BAR = 3


class HistoryScreen(Counting):
    phase = "history"

    def __init__(self, context: Context) -> None:
        self.month = context.today.replace(day=1)
        self.days: dict[date, Day] = {}
        self.figures = statistics({}, context.today)
        self.importing: Iterator[Counter[str]] | None = None
        self.import_size = 0
        self.import_counts: Counter[str] = Counter()
        super().__init__(context)

    def counted(self) -> None:
        self.days = self.history.days()
        self.figures = statistics(self.days, self.context.today)

    def handle(self, event: Event) -> None:
        if isinstance(event, FileChosen):
            self._begin_import(event)
        elif event == Rang(_IMPORT_TIMER):
            self._import_some()
        else:
            super().handle(event)

    def on_month(self, press: Press) -> None:
        month = (self.month + timedelta(days=-1 if press.value == "earlier" else 31)).replace(day=1)
        self.month = min(month, self.context.today.replace(day=1))
        self.context.do(Announce(self.say.month(self.month)))

    def on_export(self, _: Press) -> None:
        self.context.do(Download(f"dino-land-{self.context.today}.json", export(self.context.store)))

    def _begin_import(self, file: FileChosen) -> None:
        try:
            if file.content is None:
                raise Refusal("file-too-large", most=LARGEST_FILE)
            backup = read_backup(file.content)
        except Refusal as refusal:
            self.context.notify(explain(self.say, refusal))
            return
        self.importing, self.import_size = merge_backup(self.context.store, backup), len(backup.games)
        self.import_counts = Counter()
        self._import_some()

    def _import_some(self) -> None:
        if not self.importing:
            return
        steps = list(islice(self.importing, _GAMES_A_SLICE))
        counts = self.import_counts = steps[-1] if steps else self.import_counts
        if len(steps) == _GAMES_A_SLICE:
            self.context.do(After(0, _IMPORT_TIMER))
            return
        self.importing = None
        skipped = self.say(history.SKIPPED, n=counts["skipped"]) if counts["skipped"] else ""
        self.context.notify(
            self.say.sentences(self.say(history.IMPORTED, added=counts["added"], known=counts["known"]), skipped)
        )
        self.context.do(KeepStorage())
        self.recount()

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
        chooser = tag(
            "input", type="file", id="import", class_="unseen", data_action="import", data_most_bytes=LARGEST_FILE
        )
        upload = tag("label", icon("upload"), say(history.IMPORT), chooser, class_="button upload")
        bar = tag("progress", value=self.import_counts.total(), max=self.import_size, aria_label=say(history.IMPORTING))
        buttons = row(button("export", say(common.EXPORT), "download"), upload, look="wrap")
        return card(
            say(history.BACKUP), tag("p", say(history.BACKUP_NOTE), class_="aside"), bar if self.importing else buttons
        )

    def _unreadable(self) -> Child:
        count = sum(
            outcome.state not in ("finished", "playing", "practice") for outcome in self.history.outcomes().values()
        )
        return tag("p", self.say(together.UNREADABLE, n=count), class_="problems") if count else None

    def view(self) -> Markup:
        others = card("", entries([entry("#games", "swap", self.say(history.OTHER_GAMES))]))
        return page_frame(
            self.context,
            self.say(common.HISTORY),
            tag("div", self.progress() or (self._unreadable(), self._figures(), self._calendar()), class_="stack"),
            tag("div", None if self.progress() else self._chart(), others, self._backup(), class_="stack"),
            look="columns",
        )


def open_screen(context: Context, _: Mapping[str, str]) -> Screen:
    return HistoryScreen(context)
