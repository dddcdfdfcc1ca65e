"""Screens that share a door of the menu, and the tabs that lead between them."""

from markupsafe import Markup

from dinoland.pictures.markup import tag
from dinoland.pictures.tokens import icon
from dinoland.ui.core.actions import Action
from dinoland.words.voice import Voice

# Each screen's address, icon and name.
_FAMILY = (
    ("#week", "friends", "family.tab"),
    ("#games", "swap", "common.games"),
    ("#paste", "paste", "end.paste-chat"),
)
_ME = (
    ("#history", "chart", "common.history"),
    ("#album", "egg", "album.title"),
    ("#gallery", "crayon", "menu.drawings"),
)


def door_tabs(say: Voice, here: str) -> Markup:
    """A tab takes its screen's place in the history, so that Back still leads out of the door."""
    screens = next(door for door in (_FAMILY, _ME) if any(address == here for address, *_ in door))

    def tab(address: str, picture: str, name: str) -> Markup:
        face = icon(picture), tag("span", say(name))
        if address == here:
            return tag("b", face, aria_current="page")
        return tag("a", face, href=address, data_action=Action.ONWARD, data_value=address)

    return tag("nav", (tab(*screen) for screen in screens), class_="tabs")
