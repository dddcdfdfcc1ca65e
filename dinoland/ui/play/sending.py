"""Sending a game's link: the name, Share, Copy and the QR code."""

from markupsafe import Markup

from dinoland.pictures.markup import join, tag
from dinoland.records.links import link, record_address
from dinoland.ui.effects import Copy, Share
from dinoland.ui.events import Press
from dinoland.ui.parts.controls import button, name_input, qr_code, row
from dinoland.ui.parts.standings import share_heading
from dinoland.ui.play.game import Game
from dinoland.ui.play.stage import Stage
from dinoland.words import common, ending


class Sending(Stage):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.qr_shown = False

    def message(self) -> str:
        """What is sent above the link. It must give nothing of the deal away."""
        raise NotImplementedError

    def link(self) -> str:
        return link(self.context.device.site, record_address(self.game.record))

    def _text(self, press: Press) -> str:
        self.on_name(press)  # iOS leaves the field focused, and so unreported, when a button is tapped.
        return "\n".join([share_heading(self.say, self.game.setup), self.message(), self.link()])

    def on_name(self, press: Press) -> None:
        if "name" in press.fields and self.game.saved.mine:
            self.game.rename(press.fields["name"])

    def on_share(self, press: Press) -> None:
        self.context.do(Share(self._text(press)))

    def on_copy(self, press: Press) -> None:
        self.context.do(Copy(self._text(press)))

    def on_qr(self, press: Press) -> None:
        self.on_name(press)
        self.qr_shown = not self.qr_shown

    def sending(self) -> Markup:
        say, mine = self.say, self.game.saved.mine
        name = None
        if len(mine) == 1:
            prompt, own = say(ending.NAME_PROMPT), self.game.record.seats[mine[0]]
            name = name_input(
                "name", own.name, placeholder=prompt, aria_label=prompt, data_action="name", data_live=True
            )
        buttons = row(
            button("qr", say(common.QR), "qr", "bare", on=self.qr_shown),
            button("copy", say(common.COPY), "copy"),
            button("share", say(common.SHARE), "share", "primary"),
            look="buttons",
        )
        code = join(qr_code(self.link(), say(ending.SCAN)), tag("p", say(ending.SCAN), class_="aside"))
        form = tag("form", name, buttons, data_action="name", data_link=self.link(), class_="sending")
        return join(form, code if self.qr_shown else None)
