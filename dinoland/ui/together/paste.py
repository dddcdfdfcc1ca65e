"""Pasting a chat, to add every result link in it."""

from collections.abc import Iterator
from enum import auto

from markupsafe import Markup

from dinoland.match.record import Record, Setup
from dinoland.match.standings import Result, Standing, table
from dinoland.pictures.markup import tag
from dinoland.records.codes.chat import LONGEST_CHAT, scan
from dinoland.records.codes.links import record_address
from dinoland.records.codes.record_code import decode
from dinoland.records.stored.inbox import Inbox, deal_table, is_match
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
from dinoland.ui.widgets.standings import standings_list, table_text
from dinoland.words.names import deal_name, named_results

_PROBLEMS_LISTED = 20
_DEALS_LISTED = 20


class PasteAction(Actions):
    ADD = auto()


class Paste(Screen):
    phase = "paste"

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        self.report = ""
        self.damaged: list[tuple[int, Refusal]] = []  # by line
        self.taken: list[tuple[Record, bool]] = []  # and whether each was new
        self.tables: list[tuple[Record, list[Standing], list[Standing]]] = []
        self.cards: list[Markup] = []
        self.task = SlicedTask(context)

    def update(self, event: Event) -> None:
        self.task.hear(event)
        match event:
            case Press(PasteAction.ADD):
                self.report, self.damaged, self.taken, self.tables, self.cards = "", [], [], [], []
                self.task.start(self._steps(event.pasted("chat")), len(event.fields) + 1, self._sum_up)
            case Press(Action.SHARE | Action.COPY as action, index):
                text = table_text(self.say, self.context.device.site, *self.tables[int(index)])
                self.context.do(Share(text) if action == Action.SHARE else Copy(text))

    def _steps(self, chat: Iterator[str] | None) -> Iterator[None]:
        codes: dict[str, int] = {}
        try:
            if chat is None:
                raise Refusal("text-too-long", most=LONGEST_CHAT)
            yield from scan(chat, codes)
        except Refusal as refusal:
            self.context.notify(refusal)
            return
        self.task.size += len(codes)
        inboxes: dict[Setup, Inbox] = {}
        for code, line in codes.items():
            try:
                yield from self._take(decode(code), inboxes)
            except Refusal as refusal:
                self.damaged.append((line, refusal))
            yield
        for record in list({record.setup: record for record, _ in self.taken}.values())[::-1][:_DEALS_LISTED]:
            yield from Inbox(self.context.store, record.setup).read()  # So that the table finds each game replayed.
            self.tables.append(
                (record, *table(named_results(self.say, deal_table(self.context.store, record.setup), self._is_own)))
            )
            yield
            self.cards.append(self._table(len(self.cards)))
            yield
        new = sum(is_new for _, is_new in self.taken)
        self.report = (
            self.say("together.added", n=len(self.taken), new=new) if self.taken else self.say("together.no-links")
        )

    def _take(self, record: Record, inboxes: dict[Setup, Inbox]) -> Iterator[None]:
        if is_match(record):  # A match is opened by its own link, and joins no table.
            return
        if (setup := begun(self.context, record.setup)) not in inboxes:
            inboxes[setup] = Inbox(self.context.store, setup)
            yield from inboxes[setup].read()
        self.taken.append((record, bool(inboxes[setup].take(record, self.context.today))))

    def _sum_up(self) -> None:
        self.context.announce(self.report, *self._problems())

    def _is_own(self, result: Result) -> bool:
        return bool(result.face) and result.seat.id == self.context.store.player.id

    def _problems(self) -> list[str]:
        say, unlisted = self.say, len(self.damaged) - _PROBLEMS_LISTED
        listed = [
            say("together.bad-link", line=line, why=say.why(why)) for line, why in self.damaged[:_PROBLEMS_LISTED]
        ]
        return [*listed, say("together.more-bad-links", n=unlisted)] if unlisted > 0 else listed

    def _table(self, index: int) -> Markup:
        say = self.say
        record, counted, apart = self.tables[index]
        return card(
            deal_name(say, record.setup),
            standings_list(say, counted, apart, self._is_own, pick=False),
            row(
                link_button(record_address(record), say("together.open-deal"), "play", "quiet"),
                button(Action.SHARE, say("common.share"), "share", "quiet", value=str(index)),
                button(Action.COPY, say("common.copy"), "copy", "quiet", value=str(index)),
                style="wrap",
            ),
        )

    def view(self) -> Markup:
        say = self.say
        problems = tag("ul", (tag("li", problem) for problem in self._problems()), class_="problems")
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
            card(self.report, problems if self.damaged else None) if self.report else None,
            None if self.task.running else self.cards,
            style="narrow",
        )
