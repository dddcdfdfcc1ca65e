"""Stages that cover the board until it is known who is looking."""

from markupsafe import Markup

from dinoland.match.replay import Turn
from dinoland.pictures.enclosure import piece
from dinoland.pictures.markup import Child, tag
from dinoland.rules.sheet import FACES
from dinoland.ui.events import Press
from dinoland.ui.parts.controls import button
from dinoland.ui.play.game import Game
from dinoland.ui.play.stage import Stage
from dinoland.words import playing
from dinoland.words.common import seat_name


class _Cover(Stage):
    phase = "handover"
    keys = frozenset({"confirm"})

    def __init__(self, game: Game, turn: Turn) -> None:
        super().__init__(game)
        self.turn = turn

    def name(self, seat: int) -> str:
        return seat_name(self.say, self.game.record.seats[seat])

    def cover(self, note: str, *more: Child) -> Markup:
        say, actor = self.say, self.turn.actor
        content = tag(
            "div",
            piece(self.game.setup.sheet, FACES[actor % len(FACES)]),
            tag("h2", self.spoken()),
            tag("p", note),
            button("confirm", say(playing.I_AM, name=self.name(actor)), "play", "primary"),
            more,
            class_="cover",
        )
        return tag(
            "div", self.top(say(playing.WHOSE_TURN, name=self.name(actor)), None), content, class_="game covered"
        )


class HandOver(_Cover):
    """One device changes hands."""

    def spoken(self) -> str:
        return self.say(playing.PASS_TO, name=self.name(self.turn.actor))

    def on_confirm(self, _: Press) -> None:
        self.over = True

    def view(self) -> Markup:
        return self.cover(self.say(playing.NO_PEEKING))


class WhoAreYou(_Cover):
    """A match link has been opened in a browser that knows neither player."""

    def _others(self) -> list[int]:
        return [
            index for index, seat in enumerate(self.game.record.seats) if not seat.rival and index != self.turn.actor
        ]

    def spoken(self) -> str:
        return self.say(playing.WHOSE_TURN, name=self.name(self.turn.actor))

    def on_confirm(self, press: Press) -> None:
        self.on_sit(press._replace(value=str(self.turn.actor)))

    def on_sit(self, press: Press) -> None:
        self.game.keep(self.game.saved._replace(mine=(int(press.value),)))
        self.over = True

    def view(self) -> Markup:
        others = (
            button("sit", self.say(playing.I_AM, name=self.name(seat)), value=str(seat)) for seat in self._others()
        )
        return self.cover(self.say(playing.WHO_ARE_YOU), others)
