"""Sending a game's link: the name, Share, Copy and the QR code."""

from collections.abc import Callable

from markupsafe import Markup

from dinoland.pictures.markup import join, tag
from dinoland.records.codes.links import link, record_address
from dinoland.ui.actions import Action
from dinoland.ui.effects import Copy, Share
from dinoland.ui.events import Event, Press
from dinoland.ui.game.actions import GameAction
from dinoland.ui.game.game import Game
from dinoland.ui.widgets.controls import button, name_input, qr_code, row
from dinoland.ui.widgets.standings import share_heading


class Sending:
    def __init__(self, game: Game, message: Callable[[], str]) -> None:
        """`message` is what is sent above the link. It must give nothing of the deal away."""
        self.game, self._message = game, message
        self.qr_shown = False

    def link(self) -> str:
        return link(self.game.context.device.site, record_address(self.game.sent))

    def _text(self) -> str:
        return "\n".join([share_heading(self.game.context.say, self.game.setup), self._message(), self.link()])

    def update(self, event: Event) -> None:
        # iOS leaves the field focused, and so unreported, when a button is tapped. So every press brings the name.
        if isinstance(event, Press) and "name" in event.fields and self.game.saved.mine:
            self.game.rename(event.fields["name"])
        match event:
            case Press(Action.SHARE):
                self.game.context.do(Share(self._text()))
            case Press(Action.COPY):
                self.game.context.do(Copy(self._text()))
            case Press(GameAction.QR):
                self.qr_shown = not self.qr_shown
            case Press(GameAction.NAME):
                pass

    def view(self) -> Markup:
        say, mine = self.game.context.say, self.game.saved.mine
        name = None
        if len(mine) == 1 and self.game.own_seat is not None:
            prompt, own = say("end.name-prompt"), self.game.record.seats[mine[0]]
            name = name_input(
                "name", own.name, placeholder=prompt, aria_label=prompt, data_action=GameAction.NAME, data_live=True
            )
        buttons = row(
            button(GameAction.QR, say("common.qr"), "qr", "bare", on=self.qr_shown),
            button(Action.COPY, say("common.copy"), "copy"),
            button(Action.SHARE, say("common.share"), "share", "primary"),
            style="buttons",
        )
        code = join(qr_code(self.link(), say("end.scan")), tag("p", say("end.scan"), class_="aside"))
        form = tag("form", name, buttons, data_action=GameAction.NAME, data_link=self.link(), class_="sending")
        return join(form, code if self.qr_shown else None)
