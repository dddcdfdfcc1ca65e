"""The tutorial: the real stages on a small scripted game that is never stored."""

from markupsafe import Markup

from dinoland.advice.puzzles.puzzle import puzzles
from dinoland.advice.route.best import best_route
from dinoland.match.plot import Task, Turn
from dinoland.match.record import Record, Seat, Setup, Walk
from dinoland.match.replay import replay
from dinoland.pictures.board import park_picture
from dinoland.pictures.markup import tag
from dinoland.rules.built_in import PARK_1
from dinoland.rules.deal import Deal
from dinoland.rules.grid import Gates, parse_cell, parse_gate
from dinoland.rules.park import Placement
from dinoland.ui.actions import Action
from dinoland.ui.context import Context
from dinoland.ui.events import Event
from dinoland.ui.play.building import Building
from dinoland.ui.play.chapters import puzzle_address
from dinoland.ui.play.driver import Driver
from dinoland.ui.play.gestures.placing import Placing
from dinoland.ui.play.stage import Position
from dinoland.ui.play.walking import Walking
from dinoland.ui.screen import Parameters, Screen
from dinoland.ui.tutorial.guides import Guided, Lesson, guide_building, guide_choice, guide_walking
from dinoland.ui.widgets.controls import link_button, row
from dinoland.ui.widgets.frames import board_frame, top_bar
from dinoland.ui.widgets.meter import meter

_LESSONS = (
    Lesson(Placement(6, parse_cell("c3")), 0, "tutorial.tap-star", "tutorial.build"),
    Lesson(
        Placement(1, parse_cell("b4"), 3), 2, "tutorial.tap-ring", "tutorial.build"
    ),  # wavy on wavy until it is turned
    Lesson(Placement(2, parse_cell("a6")), 0, "tutorial.tap-ring", "tutorial.ruin"),
)
_DEAL = Deal(Gates(parse_gate("d1n"), parse_gate("a6w")), (6, 1, 2, 3, 4, 5))
_CHOICE = Record(0, Setup(_DEAL), (Seat(1, moves=(_LESSONS[0].target,)),))
_GOOD_CHOICE = Lesson(Placement(1, parse_cell("f6")), 0, "tutorial.tap-ring", "tutorial.build")
_TRIES = 4  # places, before that one is shown
_STEPS = len(_LESSONS) + 2  # then a guided walk, and a choice of where to build


class Tutorial(Screen):
    personal = False
    phase = "learn"
    focus = "board"

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        self.match = replay(Record(0, Setup(_DEAL), (Seat(1),)))
        self.learned = False
        self._tried: set[Placement | None] = set()
        self._put_up(0)

    def _put_up(self, step: int) -> None:
        self.step = step
        if step < len(_LESSONS):
            lesson = _LESSONS[step]
            placing = Placing(self.match.record.setup.sheet, lesson.target.face, lesson.first_turns)
            building = Building(self.context, self.match, Turn(0, 0, Task.BUILD), placing)
            stage = Guided(building, lambda: guide_building(building, lesson))
        elif step == len(_LESSONS):
            walking = Walking(self.context, self.match, Turn(0, 0, Task.WALK))
            stage = Guided(walking, lambda: guide_walking(walking))
        else:
            self.match = replay(_CHOICE)
            placing = Placing(PARK_1, self.match.face(0))
            choice = Building(self.context, self.match, Turn(0, 0, Task.BUILD), placing, aided=True)
            stage = Guided(choice, lambda: guide_choice(choice, _GOOD_CHOICE if len(self._tried) > _TRIES else None))
        self.driver = Driver(self.context, self.match.record.setup.sheet.grid)
        self.driver.put_up(stage, Position(), aloud=step > 0)
        self.keys = self.driver.keys

    def introduction(self) -> str:
        return "" if self.learned else self.driver.stage.introduction()

    def update(self, event: Event) -> None:
        context = self.context
        match self.driver.update(event):
            case Position([Placement() as placement]) if self.step < _STEPS - 1:
                self.match = self.match.play(0, placement)
                self._put_up(self.step + 1)
            case Placing(put_down=True) as placing if self.step == _STEPS - 1:
                self._tried.add(placing.placement)
            case Position([Walk()]):  # The rules would want more enclosures first.
                self._put_up(self.step + 1)
            case Position([Placement() as placement]):
                self.match = self.match.play(0, placement)
                self.learned, self.phase, self.keys = True, "learned", frozenset()
                context.store.change_settings(welcomed=True)
                context.sound("bronze")
                context.announce(self.say("tutorial.done"), self.say("tutorial.done-note"))
                context.focus("heading")

    def view(self) -> Markup:
        say, home, scene, park = self.say, self.context.home, self.driver.stage.view(), self.match.plots[0].park
        assert park and scene.status and scene.reading
        if self.learned:
            first = puzzle_address(next(iter(puzzles().values())))
            ways = row(
                link_button(home, say("common.play"), "play", "", Action.TO_GAME),
                link_button(first, say("tutorial.first-puzzle"), "next", "primary pulse", Action.ONWARD),
                style="buttons",
            )
            best, note = best_route(park), tag("p", say("tutorial.done-note"), class_="question")
            return board_frame(
                top_bar(say, say("tutorial.done")), park_picture(park, best.route if best else ()), note, ways
            )
        leave = link_button(home, say("tutorial.leave"), "close", "bare", Action.BACK)
        step = say("tutorial.step", n=self.step + 1, count=_STEPS)
        top = top_bar(say, say("common.learn"), step, leave, meter=meter(say, scene.reading))
        return self.driver.view(scene, top)
