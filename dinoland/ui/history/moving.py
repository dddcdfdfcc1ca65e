"""Carrying a history from one store to another: out of LINE, or into the installed game."""

from markupsafe import Markup

from dinoland.pictures.markup import tag
from dinoland.records.codes.links import link
from dinoland.ui.context import Context
from dinoland.ui.events import Event
from dinoland.ui.history.backup import BackupPanel
from dinoland.ui.screen import Parameters, Screen
from dinoland.ui.widgets.controls import link_button
from dinoland.ui.widgets.frames import card, page_frame


class Moving(Screen):
    phase = "move"

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        self.backup = BackupPanel(context, self._arrived)
        self.arrived = False

    def _arrived(self) -> None:
        self.arrived = True

    def update(self, event: Event) -> None:
        self.backup.update(event)

    def view(self) -> Markup:
        say, backup, device = self.say, self.backup, self.context.device
        if device.in_line:
            browser = link_button(link(device.site, "#move"), say("move.open-browser"), "next", "primary")
            steps = card(say("move.copy-here"), backup.ways_out()), card(say("move.paste-there"), browser)
        else:
            steps = (
                card(say("move.copy-there"), tag("p", say("move.how-to-copy"))),
                card(say("move.paste-here"), backup.ways_in()),
            )
        play = link_button("", say("common.today"), "calendar", "primary") if self.arrived else None
        content = (
            backup.task.progress(say("history.counting")) or backup.question() or (backup.afterwards(), play, steps)
        )
        return page_frame(
            self.context,
            say("move.title"),
            content,
            tag("p", say("move.nothing-lost"), class_="credit"),
            style="narrow",
        )
