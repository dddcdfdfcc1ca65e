"""The list of keys."""

from enum import auto

from markupsafe import Markup

from dinoland.pictures.markup import tag
from dinoland.ui.core.actions import Action, Actions
from dinoland.ui.core.events import Event, Press
from dinoland.ui.core.screen import Screen
from dinoland.ui.widgets.controls import switch
from dinoland.ui.widgets.frames import card, page_frame

_KEYS = {
    "key.move": "← ↑ → ↓",
    "key.turn": "R",
    "key.mirror": "M",
    "game.find-place": "F",
    "key.lead": "V",
    "key.confirm": "Enter",
    "key.step-back": "Backspace",
    "key.cancel": "Esc",
    "key.explore": "Shift + ←↑→↓",
    "key.tap": "",
    "key.read-park": "P",
    "key.read-status": "S",
    "key.read-coming": "C",
    "key.wishes": "W",
    "key.hint": "H",
    "key.undo": "Ctrl + Z, Ctrl + Y",
    "key.keys": "?",
}


class KeysAction(Actions):
    LETTER_KEYS = auto()


class Keys(Screen):
    personal = False
    phase = "keys"
    keys = frozenset({Action.CANCEL})

    def update(self, event: Event) -> None:
        match event:
            case Press(Action.CANCEL):
                self.context.back(self.context.last_game.address)
            case Press(KeysAction.LETTER_KEYS, on):
                self.context.store.change_settings(letter_keys=bool(on))

    def view(self) -> Markup:
        say = self.say
        rows = (
            (tag("dt", tag("kbd", key or say("key.space"))), tag("dd", say(meaning))) for meaning, key in _KEYS.items()
        )
        letters = switch(KeysAction.LETTER_KEYS, say("menu.letter-keys"), self.context.store.settings.letter_keys)
        return page_frame(
            self.context, say("menu.keys"), card("", tag("dl", rows, class_="keys"), letters), style="narrow"
        )
