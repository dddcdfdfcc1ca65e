"""The stages between turns: a pause on one's own park, and waiting for a link or the rival."""

from markupsafe import Markup

from dinoland.match.record import OPEN_SEAT
from dinoland.match.replay import Match, Turn
from dinoland.pictures.board import picture
from dinoland.pictures.land import lawn
from dinoland.pictures.markup import Child, tag
from dinoland.pictures.playback import Moment, moment_layers
from dinoland.rules.park import Park
from dinoland.rules.route import Route
from dinoland.ui.events import Press
from dinoland.ui.parts.controls import button, errand_progress, row
from dinoland.ui.parts.frames import board_frame
from dinoland.ui.play.game import Game
from dinoland.ui.play.sending import Sending
from dinoland.ui.play.stage import Stage
from dinoland.words import common, ending, playing
from dinoland.words.common import seat_name, species_name
from dinoland.words.phrase import Voice


def loss_reason(say: Voice, match: Match, owner: int) -> str:
    loss = match.plots[owner].loss
    name = species_name(say, match.record.setup.sheet, match.face(owner)) if loss == "no-room" else ""
    return say(playing.LOSSES[loss], name=name) if loss else ""


def _own_work(game: Game, seat: int) -> Moment | None:
    """What `seat` has made so far, without anything that another player has added."""
    plots = game.match.plots
    own, passed_on = plots[seat], plots[(seat + 1) % len(plots)]
    if own.park and own.played:
        return Moment(own.park, own.route or ())
    return Moment(passed_on.park._replace(placements=passed_on.park.placements[:1])) if passed_on.park else None


def _so_far(say: Voice, match: Match, seat: int) -> str:
    plot = match.plots[seat]
    return loss_reason(say, match, seat) or (say(playing.SO_FAR, n=plot.own_score) if plot.route else "")


class _OwnPark(Stage):
    phase = "waiting"
    seat: int

    def park_on_view(self) -> tuple[Park | None, Route]:
        moment = _own_work(self.game, self.seat)
        return (moment.park, moment.route) if moment else (None, ())

    def frame(self, heading: str, *panel: Child, look: str = "") -> Markup:
        moment, grid = _own_work(self.game, self.seat), self.game.setup.sheet.grid
        stage = self.board(moment_layers(moment)) if moment else picture(grid, lawn(grid))
        words = tag("p", self.spoken(), id="spoken", class_="question")
        return board_frame(self.top(heading, self.seat), stage, words, panel, look=look)


class Pause(_OwnPark):
    """One's own park is finished, and the game is not."""

    keys = Stage.keys | {"confirm"}

    def __init__(self, game: Game, seat: int) -> None:
        super().__init__(game)
        self.seat = seat

    def spoken(self) -> str:
        return _so_far(self.say, self.game.match, self.seat)

    def on_confirm(self, _: Press) -> None:
        self.over = True

    def view(self) -> Markup:
        heading = ending.CLOSED if self.game.match.plots[self.seat].loss else ending.OPEN
        # Not under Confirm's place, so that a double tap can't skip it.
        return self.frame(
            self.say(heading), row(button("confirm", self.say(common.GO_ON), "next", "primary"), look="lone")
        )


class AwaitingRival(_OwnPark):
    def __init__(self, game: Game, job: str) -> None:
        super().__init__(game)
        self.seat = game.saved.mine[0]
        self.job = job

    def spoken(self) -> str:
        return self.say.sentences(_so_far(self.say, self.game.match, self.seat), self.say(common.THINKING))

    def view(self) -> Markup:
        return self.frame(self.say(playing.RIVALS_TURN), errand_progress(self.context, self.job))


class AwaitingLink(_OwnPark, Sending):
    def __init__(self, game: Game, turn: Turn) -> None:
        super().__init__(game)
        self.seat = game.saved.mine[0]
        self.other = game.record.seats[turn.actor]

    def _whose_turn(self) -> str:
        return self.say(playing.WHOSE_TURN, name=self.other.name) if self.other.name else self.say(playing.FRIENDS_TURN)

    def message(self) -> str:
        phrase = playing.INVITATION_TEXT if self.other.id == OPEN_SEAT else playing.MATCH_TEXT
        return self.say(phrase, sender=seat_name(self.say, self.game.record.seats[self.seat]), turn=self._whose_turn())

    def spoken(self) -> str:
        phrase = playing.SEND_INVITATION if self.other.id == OPEN_SEAT else playing.SEND_LINK
        task = self.say(phrase, name=self.other.name or self.say(playing.YOUR_FRIEND))
        return self.say.sentences(_so_far(self.say, self.game.match, self.seat), task)

    def view(self) -> Markup:
        return self.frame(self._whose_turn(), self.sending(), look="ended")
