"""Safari, once its history has moved to the home screen. A chat's links still open here."""

from enum import auto

from markupsafe import Markup

from dinoland.pictures.markup import tag
from dinoland.records.stored.arrivals import note_moved
from dinoland.ui.core.actions import Action, Actions
from dinoland.ui.core.events import Event, Press
from dinoland.ui.core.screen import Screen
from dinoland.ui.me.history.moving import step
from dinoland.ui.widgets.controls import button
from dinoland.ui.widgets.frames import page_frame


class HandingAction(Actions):
    PLAY_HERE = auto()


class HandingOver(Screen):
    """It stands in for whatever the address would open, so that no second history is begun unasked."""

    personal = False
    phase = "hand-over-link"

    def update(self, event: Event) -> None:
        context, address = self.context, self.context.visit.address
        match event:
            case Press(Action.COPY):
                context.send_text(context.device.site + address, share=False)
            case Press(HandingAction.PLAY_HERE):
                note_moved(context.store, moved=False)
                context.go(address)

    def view(self) -> Markup:
        say = self.say
        steps = (
            step("copy-games", say("move.copy-link"), button(Action.COPY, say("common.copy"), "copy", "primary")),
            step("paste-games", say("move.paste-link")),
        )
        stay = button(HandingAction.PLAY_HERE, say("move.play-here"), style="quiet")
        content = tag("p", say("move.has-moved")), tag("ol", steps, class_="steps"), stay
        return page_frame(self.context, say("move.hand-over"), content, style="narrow")
