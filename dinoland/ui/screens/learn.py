"""The tutorial: the real stages on a small scripted game that is never stored.

A shadow and a ring show where to tap, and the button to press next pulses, so no word is needed.
"""

from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from dinoland.match.record import Move, Record, Seat, Setup, Walk
from dinoland.match.replay import Turn, replay
from dinoland.pictures.board import park_picture
from dinoland.pictures.enclosure import enclosure_picture
from dinoland.pictures.marks import beacon
from dinoland.pictures.markup import Child, tag
from dinoland.records.saved import Saved
from dinoland.rules.deal import Deal
from dinoland.rules.grid import Cell, Gates, cell_name, parse_cell, parse_gate
from dinoland.rules.park import Placement
from dinoland.rules.route import Route
from dinoland.ui.context import Context
from dinoland.ui.effects import Announce, Focus
from dinoland.ui.events import Event
from dinoland.ui.parts.controls import link_button, row
from dinoland.ui.parts.frames import board_frame, top_bar
from dinoland.ui.play.building import Building
from dinoland.ui.play.game import Game
from dinoland.ui.play.stage import Stage
from dinoland.ui.play.turn_stage import Status, TurnStage
from dinoland.ui.play.walking import Walking
from dinoland.ui.screen import Screen
from dinoland.words import common, tutorial
from dinoland.words.phrase import Phrase


class Lesson(NamedTuple):
    target: Placement
    first_turns: int  # how it lies in the hand
    tap: Phrase
    build: Phrase


_LESSONS = (
    Lesson(Placement(6, parse_cell("c3")), 0, tutorial.TAP_STAR, tutorial.BUILD),
    Lesson(Placement(1, parse_cell("b4"), 3), 2, tutorial.TAP_RING, tutorial.BUILD),  # wavy on wavy until it is turned
    Lesson(Placement(2, parse_cell("a6")), 0, tutorial.TAP_RING, tutorial.RUIN),
)
_DEAL = Deal(Gates(parse_gate("d1n"), parse_gate("a6w")), (6, 1, 2, 3, 4, 5))
_ROUTE = tuple(map(parse_cell, ["d1", "d2", "c2", "b2", "a2", "a3", "a4", "a5", "a6"]))
_STOPS = tuple(map(parse_cell, ["d1", "d2", "c2", "a2", "a6"]))
_REMARKS = {"d1": tutorial.WALK, "d2": tutorial.AHEAD, "c2": tutorial.BESIDE, "a6": tutorial.RUINED}


class _Rehearsal(Game):
    def __init__(self, context: Context) -> None:
        super().__init__(context, Saved(Record(0, Setup(_DEAL), (Seat(1),)), (0,), context.today), "tutorial")
        self.route: Route = ()

    def catch_up(self) -> bool:
        return False

    def keep(self, saved: Saved) -> None:
        self.saved, self.match = saved, replay(saved.record)

    def play(self, actor: int, move: Move) -> None:
        if isinstance(move, Walk):  # The rules would want three more enclosures first.
            self.route = move.route
        else:
            super().play(actor, move)


class _Guided(TurnStage):
    phase = "learn"

    def tools(self) -> Child:
        return link_button(self.context.home, self.say(tutorial.LEAVE), "close", "bare")

    def top(self, heading: str, seat: int | None, *tools: Child) -> Markup:
        step = self.say(tutorial.STEP, n=len(self.game.record.seats[0].moves) + 1, count=len(_LESSONS) + 1)
        return top_bar(self.say, self.say(common.LEARN), step, tools)

    def ring(self) -> Cell | None:
        raise NotImplementedError

    def spoken(self) -> str:
        ring = self.ring()
        return self.say.sentences(self.say(tutorial.TARGET, cell=cell_name(ring)) if ring else "", super().spoken())


class _GuidedBuilding(_Guided, Building):
    keys = Building.keys - {"hint"}

    def __init__(self, game: Game) -> None:
        super().__init__(game, Turn(0, 0, "build"))
        self.lesson = _LESSONS[self.round - 1]
        self.placing = self.placing.lift()._replace(turns=self.lesson.first_turns, mirrored=False)

    @property
    def _shadow(self) -> Placement:
        """Where it should go next: as it was dealt until it is there, and then as it should be built."""
        target, dealt = self.lesson.target, self.lesson.target._replace(turns=self.lesson.first_turns)
        there = self.placing.put_down and self.placing.placement == dealt
        return dealt if self.placing.turns == dealt.turns and not there else target

    def urged(self) -> str:
        if self.placing.mirrored:
            return "mirror"
        if self.placing.turns != self._shadow.turns:
            return "turn"
        return "confirm" if self.placing.put_down and self.placing.placement == self.lesson.target else ""

    def ring(self) -> Cell | None:
        return None if self.urged() else self.placing.put(self._shadow).cursor

    def may_build(self) -> bool:
        return self.placing.placement == self.lesson.target

    def guide(self) -> Child:
        ring = self.ring()
        return (enclosure_picture(self.park.sheet, self._shadow, "ghost"), beacon(ring)) if ring else None

    def status(self) -> Status:
        say, urged, fault = self.say, self.urged(), self.preview.fault
        if urged == "confirm":
            return Status(say(self.lesson.build), "careful" if self.preview.ruins else "good")
        if urged == "turn" and fault and fault.code == "wavy-on-wavy":
            return Status(say(tutorial.CLASH), "wrong")
        return Status(say({"turn": tutorial.TURN, "mirror": tutorial.MIRROR}.get(urged, self.lesson.tap)))

    def introduction(self) -> str:
        return self.say.sentences(self.status().text, self.spoken())


class _GuidedWalking(_Guided, Walking):
    keys = Walking.keys - {"hint"}

    def __init__(self, game: Game) -> None:
        super().__init__(game, Turn(0, 0, "walk"))

    def ring(self) -> Cell | None:
        """The next stop, or the last cell on the way for a player who has strayed."""
        if self.tracing.arrived:
            return None
        on_way = [cell for cell, wanted in zip(self.route, _ROUTE, strict=False) if cell == wanted]
        if len(on_way) < len(self.route):
            return next(self.route[step - 1] for step, cell in enumerate(self.route) if cell != _ROUTE[step])
        return next(stop for stop in _STOPS if stop not in self.route)

    def urged(self) -> str:
        return "confirm" if self.tracing.arrived else ""

    def guide(self) -> Child:
        ring = self.ring()
        return beacon(ring) if ring else None

    def task(self) -> str:
        return self.say(tutorial.WALK)

    def status(self) -> Status:
        on_way = self.route == _ROUTE[: len(self.route)]
        remark = _REMARKS.get(cell_name(self.route[-1]), tutorial.TAP_RING) if on_way else None
        if remark is None or self.tracing.fault:
            return super().status()
        return Status(
            self.say.sentences(self.say(remark), self.say(tutorial.ARRIVED) if self.tracing.arrived else ""), "good"
        )


class _Graduation(Stage):
    phase = "learned"

    def __init__(self, game: _Rehearsal) -> None:
        super().__init__(game)
        self.route = game.route

    def spoken(self) -> str:
        return self.say.sentences(self.say(tutorial.DONE), self.say(tutorial.DONE_NOTE))

    def view(self) -> Markup:
        say, park = self.say, self.game.match.plots[0].park
        assert park
        return board_frame(
            top_bar(say, say(tutorial.DONE)),
            park_picture(park, self.route),
            tag("p", say(tutorial.DONE_NOTE), class_="question"),
            row(link_button(self.context.home, say(common.PLAY), "play", "primary pulse"), look="lone"),
        )


class Tutorial(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.game = _Rehearsal(context)
        self.stage: Stage = _GuidedBuilding(self.game)
        context.do(Announce(self.stage.introduction()))

    def current(self) -> Screen:
        return self.stage

    def handle(self, event: Event) -> None:
        before = self.game.record, self.game.route
        self.stage.handle(event)
        if (self.game.record, self.game.route) == before:
            return
        if self.game.route:
            self.context.store.profile = self.context.store.profile._replace(welcomed=True)
            self.context.sound("finish")
            self.stage = _Graduation(self.game)
        else:
            more_to_build = len(self.game.record.seats[0].moves) < len(_LESSONS)
            self.stage = _GuidedBuilding(self.game) if more_to_build else _GuidedWalking(self.game)
        self.context.do(Announce(self.stage.introduction()), Focus(self.stage.focus))


def open_screen(context: Context, _: Mapping[str, str]) -> Screen:
    return Tutorial(context)
