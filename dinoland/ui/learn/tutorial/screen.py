"""The tutorial: the real stages on a small scripted game that is never stored."""

from contextlib import suppress

from markupsafe import Markup

from dinoland.advice.puzzles.puzzle import puzzles
from dinoland.match.plot import Task, Turn
from dinoland.match.record import Record, Seat, Setup, Walk
from dinoland.match.replay import replay
from dinoland.pictures.board import park_picture
from dinoland.pictures.markup import tag
from dinoland.pictures.scenery import Scenery
from dinoland.rules.built_in import PARK_1
from dinoland.rules.deal import Deal
from dinoland.rules.grid import Gates, parse_cell, parse_gate
from dinoland.rules.park import Placement
from dinoland.rules.refusal import Refusal
from dinoland.rules.route import Route
from dinoland.rules.wishes import Wish
from dinoland.ui.board.building import Building
from dinoland.ui.board.chapters import puzzle_address
from dinoland.ui.board.driver import Driver
from dinoland.ui.board.gestures.placing import Placing
from dinoland.ui.board.kept import keep_position, kept_position
from dinoland.ui.board.stage import HandMoved, InHand, Manner, Position
from dinoland.ui.board.walking import Walking
from dinoland.ui.core.actions import Action
from dinoland.ui.core.context import Context
from dinoland.ui.core.events import Event
from dinoland.ui.core.screen import Parameters, Screen
from dinoland.ui.learn.tutorial.guides import Guided, Lesson, guide_building, guide_to_van
from dinoland.ui.widgets.controls import link_button, row
from dinoland.ui.widgets.frames import board_frame, top_bar
from dinoland.ui.widgets.meter import meter

_LESSONS = (
    Lesson(Placement(6, parse_cell("c4")), 0, "tutorial.tap-eye", "tutorial.eye-scores"),
    # Wavy lies on wavy until it is turned.
    Lesson(Placement(1, parse_cell("b2"), 3), 2, "tutorial.bent", "tutorial.build", bend_to=4),
    Lesson(Placement(2, parse_cell("d2"), 3), 3, "tutorial.tap-ring", "tutorial.ruin"),
)
_DEAL = Deal(Gates(parse_gate("a2w"), parse_gate("c8s")), (6, 1, 2, 3, 4, 5))
_KEPT = "tutorial"
_FIRST_PATH = tuple(map(parse_cell, ["a2", "a3", "a4", "a5", "b5", "c5", "c6", "c7", "c8"]))
_VAN = parse_cell("b7")
_WITH_VAN = Scenery(wishes=(Wish("van", 1, (_VAN,)),))
_TAPS_TO_SKIP = 4  # After so many, a player who cannot drag is let off the bend.
_STEPS = len(_LESSONS) + 1  # and then the last walk, with its wish


class Tutorial(Screen):
    personal = False
    phase = "learn"
    focus = "board"

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        self.match = replay(Record(0, Setup(_DEAL), (Seat(1),)))
        self.walked: Route = ()  # once it is over
        path = _FIRST_PATH
        with suppress(Refusal, LookupError):
            if (kept := kept_position(context.store, _KEPT)) and len(kept.moves) <= len(_LESSONS):
                self.match, path = replay(self.match.record.with_moves(0, kept.moves)), kept.path
        self._put_up(len(self.match.record.seats[0].moves), path, aloud=False)

    def _put_up(self, step: int, path: Route, *, aloud: bool = True) -> None:
        self.step, self._taps = step, 0
        if step < len(_LESSONS):
            lesson = _LESSONS[step]
            placing = Placing(PARK_1, lesson.target.face, lesson.first_turns)
            building = Building(self.context, self.match, Turn(0, 0, Task.BUILD), placing, path, Manner())
            stage = Guided(building, lambda: guide_building(building, lesson, insists=self._taps < _TAPS_TO_SKIP))
        else:  # The rules would want more enclosures first.
            walking = Walking(
                self.context, self.match, Turn(0, 0, Task.WALK), path, Manner(_WITH_VAN), InHand(), has_goal=False
            )
            stage = Guided(walking, lambda: guide_to_van(walking, _VAN))
        self.driver = Driver(self.context, PARK_1.grid)
        self.driver.put_up(stage, Position((), path), aloud=aloud)
        self.keys = self.driver.keys

    def introduction(self) -> str:
        return "" if self.walked else self.driver.stage.introduction()

    def update(self, event: Event) -> None:
        context = self.context
        match self.driver.update(event):
            case Position([Placement() as placement], path):
                self.match = self.match.play(0, placement)
                context.sound("build")
                self._put_up(self.step + 1, path)
                keep_position(context.store, _KEPT, Position(self.match.record.seats[0].moves, path))
            case HandMoved(placed=True):
                self._taps += 1
            case Position([Walk(route)]):
                self.walked, self.phase, self.keys = route, "learned", frozenset()
                context.store.change_settings(welcomed=True)
                keep_position(context.store, _KEPT, None)
                context.sound("bronze")
                context.announce(self.say("tutorial.done"), self.say("tutorial.done-note"))
                context.focus("heading")

    def view(self) -> Markup:
        say, home, scene, park = (
            self.say,
            self.context.last_game.address,
            self.driver.stage.view(),
            self.match.plots[0].park,
        )
        assert park and scene.status and scene.reading
        if self.walked:
            first = puzzle_address(next(iter(puzzles().values())))
            # Whoever came by a link has a friend waiting, so the way back to that deal leads.
            play, puzzle = ("primary pulse", "") if home else ("", "primary pulse")
            ways = row(
                link_button(home, say("tutorial.back" if home else "common.play"), "play", play, Action.TO_GAME),
                link_button(first, say("tutorial.first-puzzle"), "next", puzzle, Action.ONWARD),
                style="buttons",
            )
            note = tag("p", say("tutorial.done-note"), class_="question")
            picture = park_picture(park, self.walked, scenery=_WITH_VAN)
            return board_frame(top_bar(say, say("tutorial.done")), picture, note, ways)
        leave = link_button(home, say("tutorial.leave"), "close", "bare", Action.BACK)
        step = say("tutorial.step", n=self.step + 1, count=_STEPS)
        top = top_bar(say, say("common.learn"), step, leave, meter=meter(say, scene.reading))
        return self.driver.view(scene, top)
