"""The screens for an address that can't be opened, and for a fault of our own."""

from markupsafe import Markup

from dinoland.pictures.markup import tag
from dinoland.pictures.tokens import egg
from dinoland.rules.refusal import Refusal
from dinoland.ui.core.actions import Action
from dinoland.ui.core.context import Context
from dinoland.ui.core.screen import Screen
from dinoland.ui.widgets.controls import button, link_button, row, seed_form
from dinoland.ui.widgets.frames import card, page_frame
from dinoland.ui.widgets.players import player_buttons


class Refused(Screen):
    phase = "error"
    reopens_for_player = True

    def __init__(self, context: Context, refusal: Refusal) -> None:
        super().__init__(context, {})
        self.refusal = refusal

    def view(self) -> Markup:
        say, code = self.say, self.refusal.code
        retype = seed_form(say, str(self.refusal.details.get("seed", ""))) if code.startswith("seed-") else None
        matches = link_button("#games", say("common.games"), "swap") if code == "match-contradicts" else None
        others = player_buttons(self.context) if code == "not-your-game" else None
        message = tag("p", say.why(self.refusal), role="alert")
        ways_on = row(button(Action.TODAY, say("common.today"), "calendar", "primary"), matches, style="wrap")
        return page_frame(
            self.context, say("common.cannot-open"), card("", egg(), message, retype, others, ways_on, style="message")
        )


class Crashed(Screen):
    phase = "error"

    def __init__(self, context: Context, detail: str) -> None:
        super().__init__(context, {})
        self.detail = detail

    def view(self) -> Markup:
        say = self.say
        content = card(
            "",
            egg(),
            tag("p", say("common.crash-advice"), role="alert"),
            row(
                button(Action.TO_GAME, say("common.go-on"), "play", "primary"),
                link_button("#menu", say("common.menu"), "menu"),
                style="wrap",
            ),
            tag("details", tag("summary", say("common.details")), tag("pre", self.detail)),
            style="message",
        )
        return page_frame(self.context, say("common.crashed"), content)
