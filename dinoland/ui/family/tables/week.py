"""The family's week."""

from collections.abc import Iterable
from datetime import date, timedelta
from enum import auto
from itertools import chain

from markupsafe import Markup

from dinoland.match.daily import daily
from dinoland.match.record import Record, Setup
from dinoland.match.standings import Result
from dinoland.match.week import DAYS_COUNTED, Row, days_from, monday_of, week_rows
from dinoland.pictures.markup import tag
from dinoland.pictures.tokens import egg, icon
from dinoland.pictures.wishes import heart
from dinoland.records.codes.links import leading_code, unquote, week_address
from dinoland.records.codes.table_code import open_table
from dinoland.rules.refusal import Refusal
from dinoland.rules.seed import seed_date, tidy_seed
from dinoland.ui.core.actions import Actions
from dinoland.ui.core.context import Context
from dinoland.ui.core.events import Event, Press, Returned, TabResumed, Typed
from dinoland.ui.core.screen import Parameters, Screen
from dinoland.ui.core.sliced_task import SlicedTask
from dinoland.ui.family.tables.day import DayTable
from dinoland.ui.family.tables.grid import week_grid
from dinoland.ui.family.tables.outbox import Outbox
from dinoland.ui.family.tables.reading import FIRST_SLICES, read_deals, take_in
from dinoland.ui.family.tables.today import people_today
from dinoland.ui.widgets.controls import button, link_button, row
from dinoland.ui.widgets.doors import door_tabs
from dinoland.ui.widgets.frames import card, page_frame
from dinoland.ui.widgets.lists import played_before
from dinoland.ui.widgets.standings import medal_sign
from dinoland.words.names import given_name, named_results

_WEEK = timedelta(weeks=1)
_EARLIEST, _LATEST = date.min + 2 * _WEEK, date.max - 2 * _WEEK  # so that the weeks beside one can be reckoned


class WeekAction(Actions):
    WEEK = auto()


def _named_day(text: str) -> date:
    if not (day := seed_date(tidy_seed(unquote(text)))) or not _EARLIEST <= day <= _LATEST:
        raise Refusal("seed-no-such-date", seed=text[:20])
    return day


class Week(Screen):
    phase = "week"
    reopens_for_player = True

    def __init__(self, context: Context, parameters: Parameters, games: Iterable[Record] | None = None) -> None:
        """`games` have come in a link."""
        super().__init__(context, parameters)
        self.task = SlicedTask(context)
        self.today: Markup | None = None
        self._in_address = not games  # whether the address already leads to the week on view
        self._turn_to(monday_of(_named_day(parameters["week"]) if parameters.get("week") else context.today), games)

    def _turn_to(self, monday: date, games: Iterable[Record] | None = None) -> None:
        self.monday, self.outbox = monday, Outbox(self.context, monday, self._message)
        self.rows: list[tuple[int, Row]] = []
        self.names: dict[int, str] = {}
        self.given_names: dict[int, str] = {}
        self.last_week: int | None = None
        self.last_hearts = 0
        self._read(games)

    def _read(self, games: Iterable[Record] | None = None) -> None:
        context, found, before = self.context, list[Result](), list[Result]()

        def show() -> None:
            if not self._in_address:
                context.set_address(week_address(self.monday))
            self.rows = week_rows(found)
            earlier = [one for _, one in week_rows(before)]
            self.last_week, self.last_hearts = sum(one.share for one in earlier), sum(one.hearts for one in earlier)
            named = named_results(self.say, [one.latest for _, one in self.rows], context.store.is_players)
            self.names = {game.seat.id: game.seat.nickname or self.say("common.you") for game in named}
            self.given_names = {game.seat.id: given_name(self.say, game.seat) for game in named}
            is_current = self.monday == monday_of(context.today)
            self.today = people_today(context, found + before) if is_current else None
            self.outbox.fill([game for _, one in self.rows for game in one.games], self.names)

        this_week, last_week = (map(daily, days_from(monday)) for monday in (self.monday, self.monday - _WEEK))
        steps = take_in(context, games), read_deals(context, this_week, found), read_deals(context, last_week, before)
        self.task.start(chain(*steps), 0, show, FIRST_SLICES)

    def update(self, event: Event) -> None:
        self.outbox.update(event)
        if isinstance(event, Returned | TabResumed | Typed) and not self.task.running:
            self._read()
        match event:
            case Press(WeekAction.WEEK, way) if not self.task.running:
                monday = self.monday + (-_WEEK if way == "earlier" else _WEEK)
                if _EARLIEST <= monday <= max(self.monday, self.context.today):
                    self._in_address = False
                    self._turn_to(monday)
                    self.context.announce(self._dates())

    def _dates(self) -> str:
        first, *_, last = days_from(self.monday)
        return f"{self.say.day(first)} – {self.say.day(last, year=last.year != self.context.today.year)}"

    def _message(self, going: set[int], in_part: set[int]) -> str:
        say, games = self.say, (game for _, one in self.rows for game in one.games if game.seat.id in going)

        def line(place: int, one: Row) -> str:
            medals = "".join(medal_sign(game) for game in one.games if game.seat.counts)
            hinted = f"({say('week.with-hints', n=one.share - one.total)})" if one.share > one.total else ""
            return " ".join(
                filter(None, (f"{place}. {self.given_names[one.latest.seat.id]} {one.total}", medals, hinted))
            )

        lines = (line(place, one) for place, one in week_rows(games) if one.latest.seat.id in in_part)
        return "\n".join([f"🦕 {say('common.title')} · {self._dates()}", *lines])

    def _together(self) -> Markup:
        say, total, before = self.say, sum(one.share for _, one in self.rows), self.last_week or 0
        figures = {
            "week.together": (total, sum(one.hearts for _, one in self.rows)),
            "week.last-week": (before, self.last_hearts),
        }

        def figure(name: str, points: int, hearts: int) -> Markup:
            count = tag("dd", heart(full=True), say("end.hearts", n=hearts), class_="joint-hearts")
            return tag("div", tag("dt", say(name)), tag("dd", points), count)

        news = say("week.ahead") if total > before else say("week.to-go", n=before - total + 1)
        current = self.monday == monday_of(self.context.today)
        return card(
            "",
            tag("dl", (figure(name, *counts) for name, counts in figures.items()), class_="figures"),
            tag("progress", value=total, max=max(before, total, 1), aria_label=say("week.together"))
            if before
            else None,
            tag("p", news, class_="aside") if before and (current or total > before) else None,
            style="together",
        )

    def _key(self) -> Markup:
        say = self.say
        marks = (
            (tag("i", class_="played counted"), say("week.best-days", n=DAYS_COUNTED)),
            (tag("i", class_="played late"), say("history.late")),
            (icon("hint"), say("week.hinted")),
        )
        return tag("ul", (tag("li", mark, words) for mark, words in marks), class_="week-key aside")

    def view(self) -> Markup:
        context, say = self.context, self.say
        more = self.monday + _WEEK <= context.today
        dates = row(
            button(WeekAction.WEEK, say("week.earlier"), "back", "bare", value="earlier"),
            tag("h2", self._dates(), id="dates"),
            button(WeekAction.WEEK, say("week.later"), "next", "bare", value="later", enabled=more),
            style="months",
        )
        grid = (week_grid(say, self.monday, context.today, self.rows, self.names, context.store.player), self._key())
        nothing = tag("div", egg(), tag("p", say("week.empty")), class_="stack message")
        beside = (
            self.outbox.view(say("week.send"), say("week.only-mine")),
            None if any(one.latest.player for _, one in self.rows) or not self.rows else card("", played_before(say)),
            self._together() if self.rows or self.last_week else None,
            row(
                link_button("#players&friends", say("week.friends"), "friends", "quiet"),
                style="wrap",
            ),
        )
        working = self.task.progress(say("history.counting")) if self.last_week is None else None
        return page_frame(
            context,
            say("menu.family"),
            door_tabs(say, "#week"),
            self.today,
            card("", dates, working or (grid if self.rows else nothing)),
            None if working else tag("div", beside, class_="stack"),
            style="columns",
        )


def arrive(context: Context, parameters: Parameters) -> Screen:
    table, games = open_table(leading_code(parameters["table"]))
    if isinstance(table.about, Setup):
        return DayTable(context, {}, table.about, games)
    return Week(context, {"week": table.about.isoformat()}, games)
