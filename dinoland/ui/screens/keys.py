"""The list of keys."""

from collections.abc import Mapping

from markupsafe import Markup

from dinoland.pictures.markup import tag
from dinoland.ui.context import Context
from dinoland.ui.events import Press
from dinoland.ui.parts.controls import switch
from dinoland.ui.parts.frames import card, page_frame
from dinoland.ui.screen import Screen
from dinoland.words import menus


class Keys(Screen):
    phase = "keys"

    def on_letter_keys(self, press: Press) -> None:
        self.context.store.profile = self.context.store.profile._replace(letter_keys=bool(press.value))

    def view(self) -> Markup:
        say = self.say
        rows = ((tag("dt", tag("kbd", key)), tag("dd", say(meaning))) for key, meaning in menus.KEY_LIST)
        letters = switch("letter-keys", say(menus.LETTER_KEYS), self.context.store.profile.letter_keys)
        return page_frame(
            self.context, say(menus.KEYS), card("", tag("dl", rows, class_="keys"), letters), look="narrow"
        )


def open_screen(context: Context, _: Mapping[str, str]) -> Screen:
    return Keys(context)
