"""This phone's players, to choose from."""

from markupsafe import Markup

from dinoland.pictures.markup import flag, tag
from dinoland.pictures.tokens import avatar, icon
from dinoland.records.stored.players import MOST_ON_A_PHONE
from dinoland.ui.actions import Action
from dinoland.ui.context import Context
from dinoland.ui.widgets.controls import picture_button
from dinoland.words.names import player_names


def player_buttons(context: Context, *, marked: bool = True) -> Markup:
    """`marked` shows whose the tab is."""
    say, players = context.say, context.store.roster.all
    names = player_names(say, players)
    buttons = (
        picture_button(
            Action.PLAYER,
            player.key,
            "person",
            avatar(player.face),
            tag("bdi", names[player.key]),
            aria_pressed=marked and flag(player == context.store.player),
        )
        for player in players
    )
    add = picture_button(Action.ADD_PLAYER, "", "person new", icon("plus"), tag("span", say("together.add-player")))
    more = add if len(players) < MOST_ON_A_PHONE else None
    return tag("div", buttons, more, role="group", aria_label=say("players.title"), class_="people")
