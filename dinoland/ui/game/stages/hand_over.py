"""Covers the board until it is known who is looking."""

from dinoland.pictures.enclosure import piece
from dinoland.pictures.markup import tag
from dinoland.rules.sheet import FACES
from dinoland.ui.actions import Action
from dinoland.ui.events import Event, Press
from dinoland.ui.game.actions import GameAction
from dinoland.ui.game.game import Game
from dinoland.ui.game.stage import Outcome, Scene, Seated, Stage
from dinoland.ui.widgets.controls import button
from dinoland.words.names import seat_name


class HandOver(Stage):
    """One device changes hands, or a match's link has been opened in a browser that knows neither player."""

    phase = "handover"
    keys = frozenset({Action.CONFIRM})

    def __init__(self, game: Game, actor: int) -> None:
        super().__init__(game.context)
        self.game, self.actor, self.strangers = game, actor, not game.saved.mine

    def _name(self, seat: int) -> str:
        return seat_name(self.say, self.game.record.seats[seat])

    def spoken(self, hint: str = "") -> str:
        return self.say("game.whose-turn" if self.strangers else "game.pass-to", name=self._name(self.actor))

    def update(self, event: Event) -> Outcome:
        match event:
            case Press(Action.CONFIRM):
                return Seated(self.actor)
            case Press(GameAction.SIT, seat):
                return Seated(int(seat))
        return None

    def view(self) -> Scene:
        say, name = self.say, self._name(self.actor)
        others = (
            button(GameAction.SIT, say("game.i-am", name=self._name(index)), value=str(index))
            for index, seat in enumerate(self.game.record.seats)
            if self.strangers and not seat.rival and index != self.actor
        )
        cover = tag(
            "div",
            piece(self.game.setup.sheet, FACES[self.actor % len(FACES)]),
            tag("h2", self.spoken()),
            tag("p", say("game.who-are-you" if self.strangers else "game.no-peeking")),
            button(Action.CONFIRM, say("game.i-am", name=name), "play", "primary"),
            others,
            class_="cover",
        )
        return Scene(say("game.whose-turn", name=name), None, in_its_place=cover, style="covered")
