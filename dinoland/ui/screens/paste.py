"""Pasting a chat, to add every result link in it."""

from collections.abc import Mapping

from markupsafe import Markup

from dinoland.match.record import Record
from dinoland.match.standings import Standing, table
from dinoland.pictures.markup import tag
from dinoland.records.chat import find_codes
from dinoland.records.inbox import deal_table, is_match, receive_result
from dinoland.records.links import record_address
from dinoland.records.record_code import decode
from dinoland.rules.refusal import Refusal
from dinoland.ui.chore import Chore
from dinoland.ui.context import Context
from dinoland.ui.effects import Announce, Copy, Share
from dinoland.ui.events import Event, Press
from dinoland.ui.parts.controls import button, field, link_button, row, submit
from dinoland.ui.parts.frames import card, page_frame
from dinoland.ui.parts.standings import standings_list, table_text
from dinoland.ui.router import begun
from dinoland.ui.screen import Screen
from dinoland.words import common, ending, history, together
from dinoland.words.common import deal_name
from dinoland.words.refusals import explain

_PROBLEMS_LISTED = 20
_DEALS_LISTED = 20


class Paste(Screen):
    phase = "paste"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.report = ""
        self.damaged: list[tuple[int, Refusal]] = []  # by line
        self.taken: list[tuple[Record, bool]] = []  # and whether each was new
        self.tables: list[tuple[Record, list[Standing], list[Standing]]] = []
        self.chore = Chore(context)

    def handle(self, event: Event) -> None:
        self.chore.hear(event)
        super().handle(event)

    def on_add(self, press: Press) -> None:
        try:
            codes = find_codes(press.fields.get("chat", ""))
        except Refusal as refusal:
            self.context.notify(explain(self.say, refusal))
            return
        self.report, self.damaged, self.taken, self.tables = "", [], [], []
        self.chore.start(map(self._take, codes, codes.values()), len(codes), self._sum_up)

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
        self.report = say(together.ADDED, n=len(self.taken), new=new) if self.taken else say(together.NO_LINKS)
        self.context.do(Announce(say.sentences(self.report, *self._problems())))

    def _text(self, press: Press) -> str:
        record, counted, apart = self.tables[int(press.value)]
        return table_text(self.say, self.context.device.site, record, counted, apart)

    def on_share(self, press: Press) -> None:
        self.context.do(Share(self._text(press)))

    def on_copy(self, press: Press) -> None:
        self.context.do(Copy(self._text(press)))

    def _problems(self) -> list[str]:
        say, unlisted = self.say, len(self.damaged) - _PROBLEMS_LISTED
        listed = [
            say(together.BAD_LINK, line=line, why=explain(say, why)) for line, why in self.damaged[:_PROBLEMS_LISTED]
        ]
        return [*listed, say(together.MORE_BAD_LINKS, n=unlisted)] if unlisted > 0 else listed

    def _table(self, index: int) -> Markup:
        say, player = self.say, self.context.store.profile.id
        record, counted, apart = self.tables[index]
        return card(
            deal_name(say, record.setup),
            standings_list(say, counted, apart, lambda result: result.seat.id == player, pick=False),
            row(
                link_button(record_address(record), say(together.OPEN_DEAL), "play", "quiet"),
                button("share", say(common.SHARE), "share", "quiet", value=str(index)),
                button("copy", say(common.COPY), "copy", "quiet", value=str(index)),
                look="wrap",
            ),
        )

    def view(self) -> Markup:
        say = self.say
        box = field(say(together.PASTE_HERE), tag("textarea", name="chat", id="field-chat", rows=5, spellcheck="false"))
        problems = tag("ul", (tag("li", problem) for problem in self._problems()), class_="problems")
        return page_frame(
            self.context,
            say(ending.PASTE_CHAT),
            tag("form", box, submit(say(together.ADD_LINKS), "paste"), data_action="add", class_="stack"),
            self.chore.progress(say(history.COUNTING)),
            card(self.report, problems if self.damaged else None) if self.report else None,
            map(self._table, range(len(self.tables))),
            look="narrow",
        )


def open_screen(context: Context, _: Mapping[str, str]) -> Screen:
    return Paste(context)
