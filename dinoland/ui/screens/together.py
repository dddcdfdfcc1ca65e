"""Setting up a match. Every way of playing is just a list of seats."""

from collections.abc import Mapping

from markupsafe import Markup

from dinoland.match.record import LEVELS, MOST_SEATS, OPEN_SEAT, Seat, Setup, tidy_name
from dinoland.pictures.markup import Child, join, tag
from dinoland.records.links import read_sheet_parameter
from dinoland.rules.deal import VARIANTS
from dinoland.rules.refusal import Refusal
from dinoland.rules.seed import tidy_seed
from dinoland.rules.sheet import Sheet
from dinoland.ui.context import Context
from dinoland.ui.effects import Focus
from dinoland.ui.events import Press
from dinoland.ui.fresh_seed import fresh_seed
from dinoland.ui.parts.controls import button, field, level_select, name_input, row, submit, switch, text_input
from dinoland.ui.parts.frames import card, page_frame
from dinoland.ui.play.game import own_seat, start
from dinoland.ui.router import begun
from dinoland.ui.screen import Screen
from dinoland.words import common, menus, together
from dinoland.words.refusals import explain

_PICTURES = {"device": "friends", "link": "share", "rival": "rival", "alone": "spy"}


class Together(Screen):
    phase = "together"

    def __init__(self, context: Context, sheet: Sheet) -> None:
        super().__init__(context)
        self.sheet = sheet
        self.way = "device"
        self.names = [context.store.profile.name, ""]
        self.variants: frozenset[str] = frozenset()

    def _read_names(self, press: Press) -> None:
        self.names = [tidy_name(press.fields.get(f"player-{index}", name)) for index, name in enumerate(self.names)]

    def on_way(self, press: Press) -> None:
        self._read_names(press)
        self.way = press.value if press.value in _PICTURES else self.way

    def on_name(self, press: Press) -> None:
        self._read_names(press)

    def on_add(self, press: Press) -> None:
        self._read_names(press)
        self.names = [*self.names, ""][:MOST_SEATS]
        self.context.do(Focus(f"field-player-{len(self.names) - 1}"))

    def on_remove(self, press: Press) -> None:
        self._read_names(press)
        if len(self.names) > 2:
            self.names = [name for index, name in enumerate(self.names) if str(index) != press.value]

    def on_spy(self, press: Press) -> None:
        self._switch("spy", press)

    def on_takeover(self, press: Press) -> None:
        self._switch("takeover", press)

    def _switch(self, variant: str, press: Press) -> None:
        self._read_names(press)
        self.variants = self.variants | {variant} if press.value else self.variants - {variant}

    def on_level(self, press: Press) -> None:
        if press.value in LEVELS:
            self.context.store.profile = self.context.store.profile._replace(level=press.value)

    def on_start(self, press: Press) -> None:
        self._read_names(press)
        context, typed = self.context, press.fields.get("seed", "")
        try:
            setup = begun(
                context, Setup(tidy_seed(typed) if typed.strip() else fresh_seed(context), self.sheet, self.variants)
            )
        except Refusal as refusal:
            context.notify(explain(self.say, refusal))
            return
        if self.way == "link":
            context.store.profile = context.store.profile._replace(name=self.names[0])
        seats = self._seats(own_seat(context, setup))
        start(context, setup, seats, tuple(range(len(seats))) if self.way == "device" else (0,))

    def _seats(self, own: Seat) -> list[Seat]:
        context = self.context
        if self.way == "device":
            names = [name or self.say(together.PLAYER, n=number) for number, name in enumerate(self.names, 1)]
            return [
                own._replace(name=name, id=context.new_id() if index else own.id) for index, name in enumerate(names)
            ]
        if self.way == "rival":
            return [own, Seat(context.new_id(), rival=context.store.profile.level)]
        # Without a variant nobody waits for anybody, so a result link is all that a friend needs.
        return [own, Seat(OPEN_SEAT)] if self.way == "link" and self.variants else [own]

    def _name(self, index: int) -> Markup:
        label = self.say(together.PLAYER, n=index + 1) if self.way == "device" else self.say(common.YOUR_NAME)
        entry = name_input(
            f"player-{index}",
            self.names[index],
            placeholder=label,
            aria_label=label,
            data_live=True,
            data_action="name",
        )
        removable = self.way == "device" and len(self.names) > 2
        remove = button("remove", self.say(together.REMOVE, n=index + 1), "close", "bare", value=str(index))
        return row(entry, remove if removable else None, look="player")

    def _players(self) -> Child:
        if self.way == "device":
            add = button("add", self.say(together.ADD_PLAYER), "friends", "quiet")
            return map(self._name, range(len(self.names))), add if len(self.names) < MOST_SEATS else None
        if self.way == "rival":
            return field(self.say(common.RIVAL_LEVEL), level_select(self.say, self.context.store.profile.level))
        return self._name(0) if self.way == "link" else None

    def _variant(self, variant: str) -> Markup:
        label = join(
            tag("b", self.say(common.VARIANT_NAMES[variant])),
            " ",
            tag("small", self.say(common.VARIANT_NOTES[variant])),
        )
        return switch(variant, label, variant in self.variants)

    def view(self) -> Markup:
        say = self.say
        ways = (
            button("way", say(together.WAYS[way]), icon, "stacked", value=way, on=way == self.way)
            for way, icon in _PICTURES.items()
        )
        form = tag(
            "form",
            card(
                say(together.WHO),
                row(ways, look="ways"),
                tag("p", say(together.WAY_NOTES[self.way]), class_="aside"),
                self._players(),
            ),
            card(say(together.VARIANTS), map(self._variant, VARIANTS)),
            row(
                field(say(together.SEED_OR_FRESH), text_input("seed")), submit(say(together.START), "play"), look="ask"
            ),
            data_action="start",
            class_="stack",
        )
        return page_frame(self.context, say(menus.TOGETHER), form, look="narrow")


def open_screen(context: Context, parameters: Mapping[str, str]) -> Screen:
    return Together(context, read_sheet_parameter(parameters))
