"""Sending a table. It is one button, and the sender can ask to leave some names out."""

from collections.abc import Callable, Sequence
from datetime import date
from enum import auto

from markupsafe import Markup

from dinoland.match.record import Setup
from dinoland.match.standings import Result
from dinoland.pictures.markup import tag
from dinoland.records.codes.envelope import LONGEST_MESSAGE
from dinoland.records.codes.links import address, link
from dinoland.records.codes.table_code import Table, in_parts, open_table
from dinoland.ui.core.actions import Action, Actions
from dinoland.ui.core.context import Context
from dinoland.ui.core.events import Event, Press, Typed
from dinoland.ui.widgets.controls import button, field, name_input, row, switch


class OutboxAction(Actions):
    INCLUDE = auto()
    ONLY_MINE = auto()
    CHOOSE_NAMES = auto()


class Outbox:
    def __init__(self, context: Context, about: date | Setup, message: Callable[[set[int], set[int]], str]) -> None:
        """`message` gives the words above a link, from all the people who go out and those in this part."""
        self._context, self._about, self._message = context, about, message
        self._games: Sequence[Result] = ()
        self._names: dict[int, str] = {}
        self._left_out: set[int] = set()
        self._codes: list[str] = []
        self._choosing = False
        self._asks_name = not context.store.player.name

    def fill(self, games: Sequence[Result], names: dict[int, str]) -> None:
        """`names` are as the table shows them, by person."""
        self._games, self._names = games, names
        self._pack()

    def _pack(self) -> None:
        going = [game for game in self._games if game.seat.id not in self._left_out]
        # A link has one name for each person, and none for somebody who never gave one.
        given = {game.seat.id: game.seat.name for game in sorted(going, key=lambda game: game.player) if game.seat.name}
        alone = (game.alone.with_seat(0, game.seat._replace(name=given.get(game.seat.id, ""))) for game in going)
        self._codes = in_parts(Table(self._about, tuple(alone)), self._fits) if going else []

    def _link(self, code: str) -> str:
        return link(self._context.device.site, address("table", code))

    def _text(self, code: str, people: set[int], number: int, count: int) -> str:
        label = [self._context.say("tables.part", n=number, count=count)] if count > 1 else []
        return "\n".join([self._message(self._names.keys() - self._left_out, people), *label, self._link(code)])

    def _fits(self, code: str, people: set[int]) -> bool:
        """A chat may count an emoji as two."""
        return len(self._text(code, people, len(self._names), len(self._names)).encode("utf-16")) <= 2 * LONGEST_MESSAGE

    def update(self, event: Event) -> None:
        context = self._context
        match event:
            case Press(OutboxAction.INCLUDE, person):
                self._left_out ^= {int(person)}
                self._pack()
            case Press(OutboxAction.CHOOSE_NAMES):
                self._choosing = not self._choosing
            case Press(OutboxAction.ONLY_MINE):
                others = self._names.keys() - {context.store.player.public_id}
                self._left_out = set() if self._left_out == others else others
                self._pack()
            case Press(Action.SHARE | Action.COPY as way, part) if int(part or 0) < len(self._codes):
                code = self._codes[number := int(part or 0)]
                people = {game.seats[0].id for game in open_table(code)[1]}
                context.send_text(self._text(code, people, number + 1, len(self._codes)), share=way == Action.SHARE)
            case Typed("name", text):
                context.store.rename_player(text)

    def _ways(self, part: int, heading: str) -> Markup:
        say, count = self._context.say, len(self._codes)
        label = say("tables.part", n=part + 1, count=count) if count > 1 else heading
        copy = button(Action.COPY, say("common.copy"), "copy", "stacked", value=str(part))
        share = button(Action.SHARE, label, "share", "primary", value=str(part))
        return tag("div", copy, share, class_="row buttons", data_link=self._link(self._codes[part]))

    def view(self, heading: str, only_mine: str) -> Markup | None:
        say, player = self._context.say, self._context.store.player
        if not self._names:
            return None
        people = (
            switch(OutboxAction.INCLUDE, tag("bdi", name), person not in self._left_out, str(person))
            for person, name in self._names.items()
        )
        playing, alone = player.public_id in self._names, self._left_out == self._names.keys() - {player.public_id}
        mine = button(OutboxAction.ONLY_MINE, only_mine, style="quiet", on=alone)
        choose = button(OutboxAction.CHOOSE_NAMES, say("tables.choose"), "friends", "quiet", on=self._choosing)
        choices = (
            tag("p", say("tables.who-goes" if self._codes else "tables.nobody"), class_="aside"),
            row(people, mine if playing and len(self._names) > 1 else None, style="wrap going"),
        )
        return tag(
            "form",
            field(say("end.name-prompt"), name_input("name", player.name)) if playing and self._asks_name else None,
            tag("p", say("tables.in-parts", n=len(self._codes))) if len(self._codes) > 1 else None,
            (self._ways(part, heading) for part in range(len(self._codes))),
            choose if len(self._names) > 1 or self._choosing else None,
            choices if self._choosing else None,
            class_="stack outbox",
        )
