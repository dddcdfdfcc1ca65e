"""The parks of the end screen: what each is called, how it looks, and two side by side."""

from typing import NamedTuple

from markupsafe import Markup

from dinoland.match.standings import Result
from dinoland.pictures.board import picture
from dinoland.pictures.markup import tag
from dinoland.pictures.playback import final_moment, moment_picture
from dinoland.pictures.scenery import KEEPSAKES, Scenery
from dinoland.ui.actions import Action
from dinoland.ui.game.actions import GameAction
from dinoland.ui.game.end.achievements import Achievements
from dinoland.ui.game.end.friends_panel import FriendsPanel
from dinoland.ui.game.game import Game
from dinoland.ui.widgets.controls import button
from dinoland.ui.widgets.standings import points
from dinoland.words.names import short_name, with_labels
from dinoland.words.spoken import describe_park


class Parks(NamedTuple):
    game: Game
    own: Result  # the one that the screen is about
    friends: FriendsPanel
    achievements: Achievements

    def name(self, result: Result) -> str:
        say = self.game.context.say
        is_own = self.game.is_players if result.key == self.own.key else self.friends.is_own(result)
        return say("end.my-park") if is_own else say("end.park-of", name=short_name(say, result.seat))

    def scenery(self, result: Result) -> Scenery:
        """A park has its owner's drawings, if they are on this phone."""
        game, album = self.game, self.achievements
        if result.record.id == game.record.id:
            things = [one for one in album.album.things if result.owner == game.own_seat and one != album.in_its_egg]
            return game.scenery(result.owner)._replace(keepsakes=tuple(things[::-1][:KEEPSAKES]))
        player = game.context.store.people.player(result.player) if result.player else None
        return game.context.wardrobe.scenery(game.setup, player)

    def _figure(self, result: Result) -> Markup:
        say, moment, is_first = self.game.context.say, final_moment(result.plot), result.key == self.own.key
        name = with_labels(say, self.name(result), result.seat)
        label = say.sentences(name + say("end.full-stop"), describe_park(say, moment.park, moment.route))
        watch = button(GameAction.WATCH, say("end.watch", park=name), "play", "bare", value=result.key)
        layers = moment_picture(moment, hooks=is_first, scenery=self.scenery(result))
        return tag(
            "figure",
            picture(moment.park.sheet.grid, layers, label=label),
            None
            if is_first
            else button(Action.COMPARE, say("end.my-park-alone"), "close", "bare close", value=self.own.key),
            tag("figcaption", tag("bdi", name), tag("b", points(say, result)), watch),
        )

    def beside(self, other: Result) -> Markup:
        return tag("div", self._figure(self.own), self._figure(other), class_="pair")
