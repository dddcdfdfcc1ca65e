"""Drives the stages, for a game, the tutorial and a paper park alike. It owns undo, the open question and the narrator.

It stores nothing. A move, an undo or a redo comes back as a `Position`, which the screen keeps before it puts up the
next stage.
"""

from collections.abc import Set

from markupsafe import Markup

from dinoland.match.plot import Task, Turn
from dinoland.match.record import Walk
from dinoland.match.replay import Match
from dinoland.pictures.markup import Child, classes, join, part, tag
from dinoland.rules.grid import Gates, Grid
from dinoland.rules.park import Placement
from dinoland.ui.actions import Action
from dinoland.ui.context import Context
from dinoland.ui.events import Event, JobDone, Pointer, Press
from dinoland.ui.play.building import Building
from dinoland.ui.play.frame import key_strip, question_panel, status_line, turn_panel
from dinoland.ui.play.gate_drawing import GateDrawing
from dinoland.ui.play.gestures.placing import Placing
from dinoland.ui.play.narrator import NARRATOR_KEYS, Narrator
from dinoland.ui.play.stage import Control, Outcome, Position, Question, Scene, Signal, Stage, Status, Traced
from dinoland.ui.play.walking import Walking
from dinoland.ui.widgets.frames import board_frame
from dinoland.ui.widgets.live_board import cell_rows, live_board

TURN_KEYS = frozenset({Action.CANCEL, Action.UNDO, Action.REDO})


def _step_back(position: Position) -> Position:
    """A step of the route, while there is one, and else a move. A finished route is left lying, to go on with."""
    moves, trail = position
    if len(trail) > 1:
        return Position(moves, trail[:-1])
    return Position(moves[:-1], moves[-1].route if isinstance(moves[-1], Walk) else ())


class Driver:
    def __init__(self, context: Context, grid: Grid, *, fixed_moves: int | None = None, asks: bool = True) -> None:
        """Undo goes back as far as the first `fixed_moves`, if that is given. Unless it `asks`, every answer is yes."""
        self._context, self._fixed_moves, self._asks = context, fixed_moves, asks
        self._narrator = Narrator(context, grid)
        self._undone: list[Position] = []  # as it was before each undo
        self.stage, self.position = Stage(context), Position()
        self.question: Question | None = None

    @property
    def keys(self) -> Set[Action]:
        return NARRATOR_KEYS | self.stage.keys | (TURN_KEYS if self.stage.turn else frozenset())

    @property
    def can_undo(self) -> bool:
        moves, trail = self.position
        return self._fixed_moves is not None and (len(moves) > self._fixed_moves or len(trail) > 1)

    def stage_for(
        self, match: Match, turn: Turn, position: Position, hand: Placing | None, *, aided: bool, coached: bool = False
    ) -> Stage:
        """An enclosure that has been taken back stays in hand where it lay, since it is often a cell or a turn out."""
        if turn.task == Task.GATES:
            return GateDrawing(self._context, match, turn)
        if turn.task != Task.BUILD:
            return Walking(self._context, match, turn, position.trail, aided=aided)
        hand = hand or Placing(match.record.setup.sheet, match.face(turn.owner))
        match self._undone:
            case [*_, Position([*earlier, Placement() as taken_back])] if tuple(earlier) == position.moves:
                hand = hand.put(taken_back)
        return Building(self._context, match, turn, hand, aided=aided, coached=coached)

    def put_up(self, stage: Stage, position: Position, *, aloud: bool = True) -> None:
        if position != self.position:  # It has been changed from outside, so what was undone followed other moves.
            self._undone.clear()
        self.stage, self.position, self.question = stage, position, None
        self._context.jobs.ask_quickly(*stage.forecasts())
        if aloud:
            self._narrator.introduce(stage)

    def ask(self, question: Question) -> None:
        self.question = question
        self._context.announce(self._context.say(question.text))
        self._context.focus("answer-no")

    def update(self, event: Event) -> Outcome:
        match event:
            case JobDone(job) if job in self.stage.forecasts():
                self.stage.update(event)
                if not self.question and (news := self.stage.forecast_spoken(job)):
                    self._context.announce(news)
            case Press(action) if self.question and action == self.question.yes_action:
                then, self.question = self.question.then, None
                return self._act(then)
            case Press(Action.CANCEL) if self.stage.turn:
                self.question = None
                self._context.focus("board")
            case Press(Action.UNDO):
                return self._act(Signal.UNDO)
            case Press(Action.REDO):
                if self._undone:
                    self.position = self._undone.pop()
                    return self.position
            case Pointer("hover" | "leave") if self.question:
                pass
            case Pointer() if self.stage.turn:
                outcome = self.stage.update(event)
                self._context.unchanged = outcome is None
                return self._act(outcome)
            case _:
                return self._act(self.stage.update(self._narrator.hear(event, self.stage)))
        return None

    def _act(self, outcome: Outcome) -> Outcome:
        match outcome:
            case Question() if self._asks:
                self.ask(outcome)
            case Question():
                return self._act(outcome.then)
            case Gates() | Placement() | Walk():
                self.position, self._undone = Position((*self.position.moves, outcome)), []
                return self.position
            case Signal.UNDO if self.can_undo:
                self._undone.append(self.position)
                self.position = _step_back(self.position)
                return self.position
            case Signal.STUCK:
                self._context.announce((self.stage.view().status or Status("")).text)
            case Placing() | Traced() | Signal.MOVED:
                self.question = None
                if isinstance(outcome, Traced):
                    self.position, self._undone = self.position._replace(trail=outcome.route), []
                self._narrator.pencil_moved(self.stage, aloud=not (isinstance(outcome, Placing) and outcome.hovering))
                self._context.jobs.ask_quickly(*self.stage.forecasts())
        return outcome

    def _panel(self, scene: Scene, status: Status, line: Child, offer: Child) -> Markup:
        say, phase = self._context.say, self.stage.phase
        if self.question:
            return question_panel(say, self.question)
        if self._fixed_moves is not None and phase != "gates":
            undo = Control(Action.UNDO, say("game.undo"), "undo", "stacked", self.can_undo)
            redo = Control(Action.REDO, say("game.redo"), "redo", "stacked", bool(self._undone))
            others = (control for control in scene.controls if control.action != Action.STEP_BACK)  # Undo does that.
            scene = scene._replace(controls=(undo, redo, *others))
        keys = key_strip(say, phase == "build", self._context.store.settings.letter_keys) if phase != "gates" else None
        return join(turn_panel(scene, (line or status_line(status), offer if scene.untouched else None)), keys)

    def view(self, scene: Scene, top: Markup, *, line: Child = None, offer: Child = None, sign: Child = None) -> Markup:
        """`line` takes the status's place, `offer` stands beside it while there is room, and `sign` on the board."""
        stage, say, board = self.stage, self._context.say, scene.in_its_place
        if scene.style == "covered":
            return tag("div", top, board, class_="game covered")
        if not board:
            grid, exploring = self._narrator.grid, self._narrator.exploring
            rows, cursor = cell_rows(say, grid, *stage.on_view()), exploring or stage.cursor()
            board = live_board(say, grid, rows, scene.drawing, cursor=cursor, exploring=bool(exploring))
        panel = self._panel(scene, scene.status, line, offer) if scene.status else scene.panel
        spoken = part(tag("p", stage.spoken(), id="spoken", class_="unseen")) if stage.turn else None
        return board_frame(
            top,
            (board, part(tag("div", sign, id="sign")) if stage.turn else None),
            panel,
            spoken,
            style=classes(scene.style, stage.scenery.style),
        )
