"""A drawing that has come in a link. Nothing is kept until the player adopts it."""

from enum import auto

from markupsafe import Markup

from dinoland.pictures.markup import tag
from dinoland.records.codes.drawing_code import decode_drawing
from dinoland.records.codes.links import address, leading_code
from dinoland.records.stored.drawings import Portfolio
from dinoland.rules.built_in import PARK_1
from dinoland.ui.core.actions import Action, Actions
from dinoland.ui.core.context import Context
from dinoland.ui.core.events import Event, Press
from dinoland.ui.core.screen import Parameters, Screen
from dinoland.ui.me.drawing.showing import drawing_name, drawing_picture
from dinoland.ui.widgets.controls import button, link_button
from dinoland.ui.widgets.frames import card, page_frame
from dinoland.ui.widgets.players import player_buttons


class GiftAction(Actions):
    ADOPT = auto()


class Gift(Screen):
    phase = "drawing"
    reopens_for_player = True

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        self.drawing = decode_drawing(leading_code(parameters["drawing"]))

    @property
    def _portfolio(self) -> Portfolio:
        return Portfolio(self.context.store, self.context.store.player, self.drawing.face, self.drawing.cells)

    def update(self, event: Event) -> None:
        match event:
            case Press(GiftAction.ADOPT):
                portfolio = self._portfolio
                if all(kept.drawing != self.drawing for kept in portfolio.all().values()):
                    portfolio.check_room()
                portfolio.wear(portfolio.keep(self.drawing, adopted=True))
                self.context.keep_storage()
                self.context.sound("finish")
                self.context.announce(self._news())

    def _news(self) -> str:
        usual = self.drawing.cells == PARK_1.shape(self.drawing.face).cells
        name = drawing_name(self.say, self.drawing, PARK_1)
        return self.say("draw.adopted" if usual else "draw.adopted-elsewhere", name=name)

    def view(self) -> Markup:
        say, drawing, adopted = self.say, self.drawing, self._portfolio.worn() == self.drawing
        name = drawing_name(say, drawing, PARK_1)
        content = card(
            "",
            drawing_picture(drawing, PARK_1, "gift", "showpiece", name),
            tag("h2", tag("bdi", name)),
            tag("p", self._news() if adopted else say("draw.adopt-note")),
            player_buttons(self.context) if len(self.context.store.people.players) > 1 else None,
            button(Action.TODAY, say("common.today"), "play", "primary")
            if adopted
            else button(GiftAction.ADOPT, say("draw.adopt"), "plus", "primary"),
            link_button(address("draw", str(drawing.face)), say("draw.title"), "crayon", "quiet"),
            style="message",
        )
        return page_frame(self.context, say("draw.gift"), content, style="narrow")
