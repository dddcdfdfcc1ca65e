"""Pasting a chat, to add every result link in it."""

from collections.abc import Iterator
from enum import auto

from markupsafe import Markup

from dinoland.match.record import Record
from dinoland.match.standings import Result, Standing, fits_a_table, match_table, results, table
from dinoland.match.week import daily_date
from dinoland.pictures.markup import tag
from dinoland.records.codes.chat import LONGEST_CHAT, Found, Link, games_in, scan
from dinoland.records.codes.links import record_address, table_address
from dinoland.records.stored.inbox import Inbox, Inboxes, deal_table, is_match
from dinoland.rules.refusal import Refusal
from dinoland.ui.actions import Action, Actions
from dinoland.ui.context import Context
from dinoland.ui.effects import Copy, Share
from dinoland.ui.events import Event, Press
from dinoland.ui.game.opening import begun
from dinoland.ui.screen import Parameters, Screen
from dinoland.ui.sliced_task import SlicedTask
from dinoland.ui.widgets.controls import button, link_button, paste_form, row
from dinoland.ui.widgets.frames import card, page_frame
from dinoland.ui.widgets.standings import is_players, standings_list, table_text
from dinoland.words.names import deal_name, isolated, named_results, with_names

_PROBLEMS_LISTED = 20
_DEALS_LISTED = 20


class PasteAction(Actions):
    ADD = auto()


class Paste(Screen):
    phase = "paste"

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        self.report = ""
        self.damaged: list[tuple[Found, Refusal]] = []
        self.tables: list[tuple[Record, list[Standing], list[Standing]]] = []
        self.cards: list[Markup] = []
        self.task = SlicedTask(context)

    def update(self, event: Event) -> None:
        self.task.hear(event)
        match event:
            case Press(PasteAction.ADD):
                self.report, self.damaged, self.tables, self.cards = "", [], [], []
                self.task.start(self._steps(event.pasted("chat")), len(event.fields) + 1, self._sum_up)
            case Press(Action.SHARE | Action.COPY as action, index):
                text = table_text(self.say, self.context.device.site, *self.tables[int(index)])
                self.context.do(Share(text) if action == Action.SHARE else Copy(text))

    def _steps(self, chat: Iterator[str] | None) -> Iterator[None]:
        context, links = self.context, dict[Link, Found]()
        try:
            if chat is None:
                raise Refusal("text-too-long", most=LONGEST_CHAT)
            yield from scan(chat, links)
        except Refusal as refusal:
            context.notify(refusal)
            return
        self.task.size += len(links)
        inboxes, matches = Inboxes(context.store, context.today), list[Record]()
        for link, found in links.items():
            try:
                yield from self._take(link, inboxes, matches)
            except Refusal as refusal:
                self.damaged.append((found, refusal))
            yield
        for record in list({record.setup: record for record in inboxes.taken}.values())[::-1][:_DEALS_LISTED]:
            yield from Inbox(context.store, record.setup).read()  # So that the table finds each game replayed.
            self._list(record, *table(named_results(self.say, deal_table(context.store, record.setup), self._is_own)))
            yield
        for record in matches[::-1][:_DEALS_LISTED]:
            self._list(record, *match_table(results(with_names(self.say, record))))
            yield
        count = len(inboxes.taken) + len(matches)
        self.report = self.say("together.added", n=count, new=inboxes.new) if count else self.say("together.no-links")

    def _take(self, link: Link, inboxes: Inboxes, matches: list[Record]) -> Iterator[None]:
        """A match is shown by itself, and joins no table. Its earlier links are passed over."""
        games = []
        for record in games_in(link):
            begun(self.context, record.setup)
            games.append(record)
            yield
        for record in games:
            if not is_match(record):
                yield from inboxes.take(record, passed_on=link[0] == "table")
            elif results(record):
                matches.append(record)

    def _list(self, record: Record, counted: list[Standing], apart: list[Standing]) -> None:
        self.tables.append((record, counted, apart))
        self.cards.append(self._table(len(self.cards)))

    def _sum_up(self) -> None:
        self.context.announce(self.report, *self._problems())

    def _is_own(self, result: Result) -> bool:
        return is_players(self.context.store, result)

    def _problems(self) -> list[str]:
        say, unlisted = self.say, len(self.damaged) - _PROBLEMS_LISTED
        listed = [
            say("together.bad-link", line=line, near=isolated(near), why=say.why(why))
            for (line, near), why in self.damaged[:_PROBLEMS_LISTED]
        ]
        return [*listed, say("together.more-bad-links", n=unlisted)] if unlisted > 0 else listed

    def _table(self, index: int) -> Markup:
        say = self.say
        record, counted, apart = self.tables[index]
        as_text = (
            button(Action.SHARE, say("common.share"), "share", "quiet", value=str(index)),
            button(Action.COPY, say("common.copy"), "copy", "quiet", value=str(index)),
        )
        whole = link_button(table_address(record.setup), say("end.share-table"), "share", "quiet")
        return card(
            deal_name(say, record.setup),
            standings_list(say, counted, apart, self._is_own, pick=False),
            row(
                link_button(record_address(record), say("together.open-deal"), "play", "quiet"),
                whole if fits_a_table(record.setup) else as_text,
                style="wrap",
            ),
        )

    @property
    def _has_dailies(self) -> bool:
        return any(daily_date(result) for _, counted, apart in self.tables for _, result in (counted + apart)[:1])

    def view(self) -> Markup:
        say = self.say
        problems = tag("ul", (tag("li", problem) for problem in self._problems()), class_="problems")
        week = link_button("#week", say("week.title"), "calendar", "quiet")
        return page_frame(
            self.context,
            say("end.paste-chat"),
            paste_form(
                PasteAction.ADD,
                "chat",
                say("together.paste-here"),
                say("together.add-links"),
                LONGEST_CHAT,
                rows=5,
                style="primary",
            ),
            self.task.progress(say("history.counting")),
            card(self.report, problems if self.damaged else None, week if self._has_dailies else None)
            if self.report
            else None,
            None if self.task.running else self.cards,
            style="narrow",
        )
