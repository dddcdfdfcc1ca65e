"""Covers the board until it is known who is looking."""

from markupsafe import Markup

from dinoland.match.record import Record
from dinoland.match.replay import replay
from dinoland.pictures.enclosure import piece
from dinoland.pictures.markup import Child, tag
from dinoland.records.codes.links import claim_address
from dinoland.records.stored.deals import as_known
from dinoland.records.stored.saved import Saved
from dinoland.rules.sheet import FACES
from dinoland.ui.board.stage import Outcome, Scene, Seated, Stage, Wanted
from dinoland.ui.core.actions import Action
from dinoland.ui.core.context import Context
from dinoland.ui.core.events import Event, Press
from dinoland.ui.game.game import Game
from dinoland.ui.widgets.controls import button
from dinoland.words.names import seat_name, with_names


def _cover(record: Record, actor: int, heading: str, call: str, note: str, *buttons: Child) -> Scene:
    picture = piece(record.setup.sheet, FACES[actor % len(FACES)])
    cover = tag("div", picture, tag("h2", call), tag("p", note), buttons, class_="cover")
    return Scene(heading, None, in_its_place=cover, style="covered")


class HandOver(Stage):
    """One phone changes hands."""

    phase = "handover"
    keys = frozenset({Action.CONFIRM})

    def __init__(self, game: Game, actor: int) -> None:
        super().__init__(game.context)
        self.record, self.actor, self.name = game.record, actor, seat_name(self.say, game.shown.seats[actor])

    def spoken(self) -> str:
        return self.say("game.pass-to", name=self.name)

    def update(self, event: Event) -> Outcome:
        return Seated(self.actor) if isinstance(event, Press) and event.action == Action.CONFIRM else None

    def view(self) -> Scene:
        say, name = self.say, self.name
        me = button(Action.CONFIRM, say("game.i-am", name=name), "play", "primary")
        return _cover(
            self.record, self.actor, say("game.whose-turn", name=name), self.spoken(), say("game.no-peeking"), me
        )


class WhoAreYou(Stage):
    """A link has seats whose moves were not made here. The player may say that one is theirs."""

    phase = "handover"
    keys = frozenset({Action.CANCEL})

    def __init__(self, context: Context, record: Record) -> None:
        super().__init__(context)
        known = as_known(Saved(record, (), context.today), context.store.people)
        self._as_received = record
        self.record, self.turns = with_names(self.say, known), replay(record).turns

    def spoken(self) -> str:
        return self.say("game.who-are-you")

    def update(self, event: Event) -> Outcome:
        return Wanted.GO_ON if isinstance(event, Press) and event.action == Action.CANCEL else None

    def _choice(self, index: int) -> Markup:
        say = self.say
        notes = [say("game.began-it")] * (index == 0) + [say("game.to-move")] * bool(self.turns[index])
        name = tag("span", say("game.i-am", name=seat_name(say, self.record.seats[index])))
        asking = claim_address(self._as_received, index)
        return tag("a", name, " ", tag("small", say.series(notes)), href=asking, class_="button choice")

    def view(self) -> Scene:
        say, seats, actor = self.say, self.record.seats, next((turn.actor for turn in self.turns if turn), None)
        heading = say("end.results") if actor is None else say("game.whose-turn", name=seat_name(say, seats[actor]))
        choices = (self._choice(index) for index, seat in enumerate(seats) if not seat.rival)
        nobody = button(Action.CANCEL, say("game.none-of-them"), style="quiet")
        return _cover(self.record, 0, heading, self.spoken(), say("game.played-elsewhere"), choices, nobody)
