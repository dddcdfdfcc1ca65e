"""Pasting a chat, to add every result link in it."""

from enum import auto

from markupsafe import Markup

from dinoland.match.record import Record
from dinoland.match.standings import Standing, table
from dinoland.pictures.markup import tag
from dinoland.records.codes.chat import find_codes
from dinoland.records.codes.links import record_address
from dinoland.records.codes.record_code import decode
from dinoland.records.stored.inbox import deal_table, is_match, receive_result
from dinoland.rules.refusal import Refusal
from dinoland.ui.actions import Action, Actions
from dinoland.ui.context import Context
from dinoland.ui.effects import Announce, Copy, Share
from dinoland.ui.events import Event, Press
from dinoland.ui.game.opening import begun
from dinoland.ui.screen import Parameters, Screen
from dinoland.ui.sliced_task import SlicedTask
from dinoland.ui.widgets.controls import button, field, link_button, row, submit
from dinoland.ui.widgets.frames import card, page_frame
from dinoland.ui.widgets.standings import standings_list, table_text
from dinoland.words.names import deal_name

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
        self.task = SlicedTask(context)

    def update(self, event: Event) -> None:
        self.task.hear(event)
        match event:
            case Press(PasteAction.ADD, _, fields):
                self._add(fields.get("chat", ""))
            case Press(Action.SHARE | Action.COPY as action, index):
                text = table_text(self.say, self.context.device.site, *self.tables[int(index)])
                self.context.do(Share(text) if action == Action.SHARE else Copy(text))

    def _add(self, chat: str) -> None:
        try:
            codes = find_codes(chat)
        except Refusal as refusal:
            self.context.notify(refusal)
            return
        self.report, self.damaged, self.taken, self.tables = "", [], [], []
        self.task.start(map(self._take, codes, codes.values()), len(codes), self._sum_up)

    def _take(self, code: str, line: int) -> None:
        context = self.context
        try:
            record = decode(code)
            if not is_match(record):  # A match is opened by its own link, and joins no table.
                begun(context, record.setup)
                self.taken.append((record, receive_result(context.store, record, context.today)))
        except Refusal as refusal:
            self.damaged.append((line, refusal))

    def _sum_up(self) -> None:
        say, deals = self.say, {record.setup: record for record, _ in self.taken}
        latest = list(deals.values())[::-1][:_DEALS_LISTED]
        self.tables = [(record, *table(deal_table(self.context.store, record.setup))) for record in latest]
        new = sum(is_new for _, is_new in self.taken)
        self.report = say("together.added", n=len(self.taken), new=new) if self.taken else say("together.no-links")
        self.context.do(Announce(say.sentences(self.report, *self._problems())))

    def _problems(self) -> list[str]:
        say, unlisted = self.say, len(self.damaged) - _PROBLEMS_LISTED
        listed = [
            say("together.bad-link", line=line, why=say.why(why)) for line, why in self.damaged[:_PROBLEMS_LISTED]
        ]
        return [*listed, say("together.more-bad-links", n=unlisted)] if unlisted > 0 else listed

    def _table(self, index: int) -> Markup:
        say, player = self.say, self.context.store.profile.id
        record, counted, apart = self.tables[index]
        return card(
            deal_name(say, record.setup),
            standings_list(say, counted, apart, lambda result: result.seat.id == player, pick=False),
            row(
                link_button(record_address(record), say("together.open-deal"), "play", "quiet"),
                button(Action.SHARE, say("common.share"), "share", "quiet", value=str(index)),
                button(Action.COPY, say("common.copy"), "copy", "quiet", value=str(index)),
                style="wrap",
            ),
        )

    def view(self) -> Markup:
        say = self.say
        box = field(
            say("together.paste-here"), tag("textarea", name="chat", id="field-chat", rows=5, spellcheck="false")
        )
        problems = tag("ul", (tag("li", problem) for problem in self._problems()), class_="problems")
        return page_frame(
            self.context,
            say("end.paste-chat"),
            tag("form", box, submit(say("together.add-links"), "paste"), data_action=PasteAction.ADD, class_="stack"),
            self.task.progress(say("history.counting")),
            card(self.report, problems if self.damaged else None) if self.report else None,
            map(self._table, range(len(self.tables))),
            style="narrow",
        )
