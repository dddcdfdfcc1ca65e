"""Setting up a match. Every way of playing is just a list of seats."""

from enum import auto

from markupsafe import Markup

from dinoland.match.record import LEVELS, MOST_SEATS, OPEN_SEAT, Seat, Setup, tidy_name
from dinoland.match.variants import VARIANTS
from dinoland.pictures.markup import Child, join, tag
from dinoland.records.codes.links import read_sheet_parameter
from dinoland.rules.refusal import Refusal
from dinoland.rules.seed import tidy_seed
from dinoland.ui.actions import Action, Actions
from dinoland.ui.context import Context
from dinoland.ui.effects import Focus
from dinoland.ui.events import Event, Press
from dinoland.ui.game.fresh_seed import fresh_seed
from dinoland.ui.game.game import own_seat, start
from dinoland.ui.game.opening import begun
from dinoland.ui.screen import Parameters, Screen
from dinoland.ui.widgets.controls import button, field, level_select, name_input, row, submit, switch, text_input
from dinoland.ui.widgets.frames import card, page_frame

_ICONS = {"device": "friends", "link": "share", "rival": "rival", "alone": "spy"}


class TogetherAction(Actions):
    WAY = auto()
    NAME = auto()
    ADD = auto()
    REMOVE = auto()
    VARIANT = auto()
    START = auto()


class Together(Screen):
    phase = "together"

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        self.sheet = read_sheet_parameter(parameters)
        self.way = "device"
        self.names = [context.store.profile.name, ""]
        self.variants: frozenset[str] = frozenset()

    def update(self, event: Event) -> None:
        if not isinstance(event, Press):
            return
        context = self.context
        self.names = [tidy_name(event.fields.get(f"player-{index}", name)) for index, name in enumerate(self.names)]
        match event:
            case Press(TogetherAction.WAY, way):
                self.way = way
            case Press(TogetherAction.NAME):
                pass
            case Press(TogetherAction.ADD):
                self.names = [*self.names, ""][:MOST_SEATS]
                context.do(Focus(f"field-player-{len(self.names) - 1}"))
            case Press(TogetherAction.REMOVE, index):
                del self.names[int(index)]
            case Press(TogetherAction.VARIANT, name):
                self.variants ^= {name}
            case Press(Action.LEVEL, level) if level in LEVELS:
                context.store.profile = context.store.profile._replace(level=level)
            case Press(TogetherAction.START, _, fields):
                self._start(fields.get("seed", ""))

    def _start(self, typed: str) -> None:
        context = self.context
        try:
            setup = begun(
                context, Setup(tidy_seed(typed) if typed.strip() else fresh_seed(context), self.sheet, self.variants)
            )
        except Refusal as refusal:
            context.notify(refusal)
            return
        if self.way == "link":
            context.store.profile = context.store.profile._replace(name=self.names[0])
        seats = self._seats(own_seat(context, setup))
        start(context, setup, seats, tuple(range(len(seats))) if self.way == "device" else (0,))

    def _seats(self, own: Seat) -> list[Seat]:
        context = self.context
        if self.way == "device":
            names = [name or self.say("together.player", n=number) for number, name in enumerate(self.names, 1)]
            return [
                own._replace(name=name, id=context.new_id() if index else own.id) for index, name in enumerate(names)
            ]
        if self.way == "rival":
            return [own, Seat(context.new_id(), rival=context.store.profile.level)]
        # Without a variant nobody waits for anybody, so a result link is all that a friend needs.
        return [own, Seat(OPEN_SEAT)] if self.way == "link" and self.variants else [own]

    def _name(self, index: int) -> Markup:
        label = self.say("together.player", n=index + 1) if self.way == "device" else self.say("common.your-name")
        entry = name_input(
            f"player-{index}",
            self.names[index],
            placeholder=label,
            aria_label=label,
            data_live=True,
            data_action=TogetherAction.NAME,
        )
        removable = self.way == "device" and len(self.names) > 2
        remove = button(
            TogetherAction.REMOVE, self.say("together.remove", n=index + 1), "close", "bare", value=str(index)
        )
        return row(entry, remove if removable else None, style="player")

    def _players(self) -> Child:
        if self.way == "device":
            add = button(TogetherAction.ADD, self.say("together.add-player"), "friends", "quiet")
            return map(self._name, range(len(self.names))), add if len(self.names) < MOST_SEATS else None
        if self.way == "rival":
            return field(self.say("common.rival-level"), level_select(self.say, self.context.store.profile.level))
        return self._name(0) if self.way == "link" else None

    def _variant(self, variant: str) -> Markup:
        label = join(
            tag("b", self.say(f"variant.{variant}.name")),
            " ",
            tag("small", self.say(f"variant.{variant}.note")),
        )
        return switch(TogetherAction.VARIANT, label, variant in self.variants, variant)

    def view(self) -> Markup:
        say = self.say
        ways = (
            button(TogetherAction.WAY, say(f"seating.{way}.name"), icon, "stacked", value=way, on=way == self.way)
            for way, icon in _ICONS.items()
        )
        form = tag(
            "form",
            card(
                say("together.who"),
                row(ways, style="ways"),
                tag("p", say(f"seating.{self.way}.note"), class_="aside"),
                self._players(),
            ),
            card(say("together.variants"), map(self._variant, VARIANTS)),
            row(
                field(say("together.seed-or-fresh"), text_input("seed")),
                submit(say("together.start"), "play"),
                style="ask",
            ),
            data_action=TogetherAction.START,
            class_="stack",
        )
        return page_frame(self.context, say("menu.together"), form, style="narrow")
