"""A player's name and face."""

from enum import auto

from markupsafe import Markup

from dinoland.pictures.markup import flag, tag
from dinoland.pictures.tokens import avatar
from dinoland.rules.sheet import FACES
from dinoland.ui.core.actions import Actions
from dinoland.ui.widgets.controls import field, name_input, picture_button, submit
from dinoland.words.voice import Voice


class PlayerAction(Actions):
    FACE = auto()
    PLAY = auto()


def player_form(say: Voice, name: str, chosen: int) -> Markup:
    def choice(face: int) -> Markup:
        label, on = say(f"species.{face}"), flag(face == chosen)
        return picture_button(PlayerAction.FACE, face, "person", avatar(face), aria_label=label, aria_pressed=on)

    return tag(
        "form",
        field(say("common.your-name"), name_input("name", name)),
        tag("div", map(choice, FACES), role="group", aria_label=say("players.face"), class_="people faces"),
        submit(say("common.play"), "play"),
        data_action=PlayerAction.PLAY,
        class_="stack",
    )
