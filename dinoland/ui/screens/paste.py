"""Pasting a chat, to add every result link in it."""

from collections.abc import Mapping

from markupsafe import Markup

from dinoland.match.record import Record, Setup
from dinoland.match.standings import Standing, table
from dinoland.pictures.markup import tag
from dinoland.records.chat import Damaged, read_chat
from dinoland.records.inbox import deal_table, is_match, receive_result
from dinoland.records.links import record_address
from dinoland.rules.refusal import Refusal
from dinoland.ui.context import Context
from dinoland.ui.effects import Announce, Copy, Share
from dinoland.ui.events import Press
from dinoland.ui.parts.controls import button, field, link_button, row, submit
from dinoland.ui.parts.frames import card, page_frame
from dinoland.ui.parts.standings import standings_list, table_text
from dinoland.ui.router import begun
from dinoland.ui.screen import Screen
from dinoland.words import common, ending, together
from dinoland.words.common import deal_name
from dinoland.words.refusals import explain

_PROBLEMS_LISTED = 20
_DEALS_LISTED = 20


class Paste(Screen):
    phase = "paste"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.report = ""
        self.damaged: list[Damaged] = []
        self.tables: list[tuple[Record, list[Standing], list[Standing]]] = []

    def on_add(self, press: Press) -> None:
        context = self.context
        try:
            found, self.damaged = read_chat(press.fields.get("chat", ""))
        except Refusal as refusal:
            context.notify(explain(self.say, refusal))
            return
        deals: dict[Setup, Record] = {}
        taken = new = 0
        for line, record in found:
            try:
                if not is_match(record):
                    begun(context, record.setup)
                    new += receive_result(context.store, record, context.today)
                    taken += 1
                    deals[record.setup] = record
            except Refusal as refusal:
                self.damaged.append(Damaged(line, refusal))
        latest = list(deals.values())[::-1][:_DEALS_LISTED]
        self.tables = [(record, *table(deal_table(context.store, record.setup))) for record in latest]
        self.report = self.say(together.ADDED, n=taken, new=new) if taken else self.say(together.NO_LINKS)
        context.do(Announce(self.say.sentences(self.report, *self._problems())))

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
            card(self.report, problems if self.damaged else None) if self.report else None,
            map(self._table, range(len(self.tables))),
            look="narrow",
        )


def open_screen(context: Context, _: Mapping[str, str]) -> Screen:
    return Paste(context)
