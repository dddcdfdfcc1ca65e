"""Sending a game's link: Share, Copy, the QR code, and the name that goes with it."""

from collections.abc import Callable

from markupsafe import Markup

from dinoland.match.standings import Result
from dinoland.pictures.markup import Child, join, tag
from dinoland.records.codes.links import link, record_address
from dinoland.records.stored.deals import as_sent
from dinoland.records.stored.reminders import has_seen, note_seen
from dinoland.ui.board.stage import Renamed
from dinoland.ui.core.actions import Action
from dinoland.ui.core.events import Event, Press, Typed
from dinoland.ui.game.actions import GameAction
from dinoland.ui.game.game import Game
from dinoland.ui.widgets.controls import button, field, name_input, qr_code, row, submit
from dinoland.words.names import short_name


class Sending:
    def __init__(self, game: Game, message: Callable[[], str]) -> None:
        """`message` is what is sent above the link. It must give nothing of the deal away."""
        self.game, self._message = game, message
        self.qr_shown = False
        self.reply_to: Result | None = None
        self.asking: Action | None = None  # what is to be done once the player has been asked for a name

    def link(self) -> str:
        """A reply carries the result that it answers, under the name that its maker gave."""
        game, answered = self.game, self.reply_to and as_sent(self.game.context.store, self.reply_to)
        return link(game.context.device.site, record_address(game.sent), game.setup, answered and answered.alone)

    @property
    def _own_name(self) -> str | None:
        """None where the game is not one player's."""
        return self.game.context.store.player.name if self.game.is_players else None

    def _send(self, way: Action) -> None:
        context, store = self.game.context, self.game.context.store
        if self._own_name == "" and not (self.asking or has_seen(store, "name")):
            self.asking = way
            context.focus("field-name")
            return
        if self.asking:
            note_seen(store, "name")
            self.asking = None
            context.focus("heading", scroll=False)
        context.send_text(f"{self._message()}\n{self.link()}", share=way == Action.SHARE)

    def update(self, event: Event) -> Renamed | None:
        match event:
            case Typed("name", text):
                return Renamed(text)
            case Press(Action.SHARE):
                self._send(Action.SHARE)
            case Press(Action.COPY):
                self._send(Action.COPY)
            case Press(Action.CANCEL) if self.asking:
                self.asking = None
                self.game.context.focus("heading", scroll=False)
                return Renamed("")
            case Press(GameAction.QR):
                self.qr_shown = not self.qr_shown
        return None

    def _question(self, way: Action) -> Markup:
        say = self.game.context.say
        label, icon = (say("common.share"), "share") if way == Action.SHARE else (say("common.copy"), "copy")
        name = field(say("end.name-question"), name_input("name", self._own_name or "", enterkeyhint="send"))
        answer = row(button(Action.CANCEL, say("common.cancel"), "close", "bare"), submit(label, icon), style="buttons")
        return tag("form", name, answer, data_action=way, data_link=self.link(), class_="sending")

    def view(self, before: Child = None, primary: Child = None, *, beside: Child = None) -> Markup:
        """Share is under the thumb, unless another button is `primary`."""
        say = self.game.context.say
        if self.asking:
            return self._question(self.asking)
        copy = button(Action.COPY, say("common.copy"), "copy", "stacked")
        friend = self.reply_to and not primary and short_name(say, self.reply_to.seat)
        label = say("end.reply", name=friend) if friend else say("common.share")
        share = button(Action.SHARE, label, "share", "stacked" if primary else "primary")
        return tag(
            "div", row(before, copy, beside, share, primary, style="buttons"), data_link=self.link(), class_="sending"
        )

    def qr_button(self) -> Markup:
        return button(GameAction.QR, self.game.context.say("common.qr"), "qr", "stacked", on=self.qr_shown)

    def qr(self) -> Markup | None:
        scan = self.game.context.say("end.scan")
        return join(qr_code(self.link(), scan), tag("p", scan, class_="aside")) if self.qr_shown else None

    def name_form(self) -> Markup:
        """For changing the name, with the QR code's button."""
        prompt, name = self.game.context.say("end.name-prompt"), self._own_name
        box = None
        if name is not None and not self.asking:
            box = field(prompt, name_input("name", name))
        return tag("form", box, self.qr_button(), class_="row ask")
