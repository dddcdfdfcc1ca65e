"""The screens for an address that can't be opened, and for a fault of our own."""

from markupsafe import Markup

from dinoland.pictures.markup import tag
from dinoland.pictures.tokens import egg
from dinoland.rules.refusal import Refusal
from dinoland.ui.context import Context
from dinoland.ui.events import Press
from dinoland.ui.parts.controls import button, link_button, row, seed_form
from dinoland.ui.parts.frames import card, page_frame
from dinoland.ui.screen import Screen
from dinoland.words import common
from dinoland.words.refusals import explain


class Refused(Screen):
    phase = "error"

    def __init__(self, context: Context, refusal: Refusal) -> None:
        super().__init__(context)
        self.refusal = refusal

    def view(self) -> Markup:
        say, code = self.say, self.refusal.code
        retype = seed_form(say, str(self.refusal.details.get("seed", ""))) if code.startswith("seed-") else None
        matches = link_button("#games", say(common.GAMES), "swap") if code == "match-contradicts" else None
        message = tag("p", explain(say, self.refusal), role="alert")
        ways_on = row(button("today", say(common.TODAY), "calendar", "primary"), matches, look="wrap")
        return page_frame(
            self.context, say(common.CANNOT_OPEN), card("", egg(), message, retype, ways_on, look="mishap")
        )


class Crashed(Screen):
    phase = "error"

    def __init__(self, context: Context, detail: str) -> None:
        super().__init__(context)
        self.detail = detail

    def on_resume(self, _: Press) -> None:
        self.context.go(self.context.home, replace=True)

    def view(self) -> Markup:
        say = self.say
        content = card(
            "",
            egg(),
            tag("p", say(common.CRASH_ADVICE), role="alert"),
            row(
                button("resume", say(common.GO_ON), "play", "primary"),
                link_button("#menu", say(common.MENU), "menu"),
                look="wrap",
            ),
            tag("details", tag("summary", say(common.DETAILS)), tag("pre", self.detail)),
            look="mishap",
        )
        return page_frame(self.context, say(common.CRASHED), content)
