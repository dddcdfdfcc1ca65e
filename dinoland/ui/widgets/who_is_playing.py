"""A phone with several players asks whose hands it is in, before it shows anybody's park."""

from markupsafe import Markup

from dinoland.pictures.markup import tag
from dinoland.ui.screen import Screen
from dinoland.ui.widgets.frames import top_bar
from dinoland.ui.widgets.players import player_buttons


class WhoIsPlaying(Screen):
    phase = "who"
    reopens_for_player = True

    def view(self) -> Markup:
        cover = tag("div", tag("h2", self.say("together.who")), player_buttons(self.context), class_="cover")
        return tag("div", top_bar(self.say, self.say("common.title")), cover, class_="game covered")
