"""This phone's players, to choose from."""

from markupsafe import Markup

from dinoland.pictures.markup import flag, tag
from dinoland.pictures.tokens import avatar, icon
from dinoland.records.stored.people import MOST_ON_A_PHONE
from dinoland.ui.core.actions import Action
from dinoland.ui.core.context import Context
from dinoland.ui.core.screen import Screen
from dinoland.ui.widgets.controls import picture_button
from dinoland.ui.widgets.frames import top_bar
from dinoland.words.names import player_names


def player_buttons(context: Context) -> Markup:
    say, players = context.say, context.store.people.players
    names = player_names(say, players)
    buttons = (
        picture_button(
            Action.PLAYER,
            player.id,
            "person",
            avatar(player.face),
            tag("bdi", names[player.id]),
            aria_pressed=context.holder.known and flag(player == context.store.player),
        )
        for player in players
    )
    add = picture_button(Action.ADD_PLAYER, "", "person new", icon("plus"), tag("span", say("together.add-player")))
    more = add if len(players) < MOST_ON_A_PHONE else None
    return tag("div", buttons, more, role="group", aria_label=say("players.title"), class_="people")


class WhoIsPlaying(Screen):
    phase = "who"
    reopens_for_player = True

    def view(self) -> Markup:
        cover = tag("div", tag("h2", self.say("together.who")), player_buttons(self.context), class_="cover")
        return tag("div", top_bar(self.say, self.say("common.title")), cover, class_="game covered")
