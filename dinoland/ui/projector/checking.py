"""Copying a pupil's paper park in, with the game's own stages, to check its score."""

from markupsafe import Markup

from dinoland.match.medals import has_medals
from dinoland.match.plot import Task
from dinoland.match.record import Move, Walk
from dinoland.match.standings import Result
from dinoland.pictures.board import park_picture
from dinoland.pictures.markup import Child, join, tag
from dinoland.pictures.tokens import barrier, egg, medal, prize
from dinoland.records.stored.pupils import next_number, paper_parks
from dinoland.rules.park import Placement
from dinoland.rules.refusal import Refusal
from dinoland.ui.actions import Action
from dinoland.ui.context import Context
from dinoland.ui.effects import Focus
from dinoland.ui.events import Event, Press, Returned, TabResumed, Typed
from dinoland.ui.game.actions import GameAction
from dinoland.ui.game.end.verdict import Verdict
from dinoland.ui.game.frame import scene_frame, status_line, turn_panel, undo_controls
from dinoland.ui.game.gestures.placing import Placing
from dinoland.ui.game.narrator import NARRATOR_KEYS, Narrator
from dinoland.ui.game.stage import Outcome, Question, Signal, Stage, Traced
from dinoland.ui.game.stages.building import Building
from dinoland.ui.game.stages.walking import Walking
from dinoland.ui.projector.actions import ProjectorAction
from dinoland.ui.projector.paper_park import PaperPark
from dinoland.ui.projector.places import other_deal_address, park_address, pupil_name, read_whole_deal, table_address
from dinoland.ui.screen import Parameters, Screen
from dinoland.ui.widgets.controls import button, field, link_button, name_input, row, submit
from dinoland.ui.widgets.frames import board_frame, question_card, top_bar
from dinoland.ui.widgets.meter import meter, score_reading
from dinoland.words.names import deal_name, isolated, loss_reason
from dinoland.words.spoken import describe_park

_KEYS = frozenset({Action.UNDO, Action.REDO, Action.CANCEL})
_MOST_DIGITS = 4


class Checking(Screen):
    personal = False

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        self.classroom, self.setup = read_whole_deal(context, parameters)
        number = parameters["park"]
        if not (number.isascii() and number.isdigit() and len(number) <= _MOST_DIGITS and int(number)):
            raise Refusal("damaged")
        self.paper = PaperPark(context, self.setup, int(number))
        self.narrator = Narrator(context, self.setup.sheet.grid)
        self._put_up()
        self._keep_address()

    def _put_up(self, taken_back: Move | None = None) -> None:
        """An enclosure that is taken back stays in hand where it lay, since it is usually a cell or a turn out."""
        context, match = self.context, self.paper.match
        self.stage: Stage | None = None
        if (turn := match.turns[0]) and turn.task == Task.BUILD:
            placing = Placing(self.setup.sheet, match.face(0))
            self.stage = Building(
                context, match, turn, placing.put(taken_back) if isinstance(taken_back, Placement) else placing
            )
        elif turn:
            self.stage = Walking(context, match, turn, self.paper.saved.trail)
        self.result = Result(match.record, 0, match.plots[0])
        self.verdict = Verdict(context, self.result)
        self.asking = self.best_shown = False
        self.phase, self.focus = (self.stage.phase, "board") if self.stage else ("checked", "heading")
        self.keys = _KEYS | NARRATOR_KEYS | (self.stage.keys - {Action.HINT}) if self.stage else _KEYS

    def _keep_address(self) -> None:
        self.context.set_address(park_address(self.classroom, self.paper.number))

    def _go_on(self, taken_back: Move | None = None) -> None:
        self._put_up(taken_back)
        self.narrator.exploring = None
        self.context.announce(self.introduction())
        self.context.do(Focus(self.focus))

    def introduction(self) -> str:
        return self.stage.introduction() if self.stage else self.say.sentences(self._points(), self._remark())

    def update(self, event: Event) -> None:
        number = self.paper.number
        self._hear(event)
        if self.paper.number != number:
            self._keep_address()

    def _hear(self, event: Event) -> None:
        context, paper = self.context, self.paper
        match event:
            case Returned() | TabResumed() if paper.is_stale():
                self._catch_up()
            case Typed("pupil", text):
                paper.rename(text)
            case Press(ProjectorAction.NEXT_PARK):
                # In this park's place, so that Back leads to the room and not through the whole pile.
                context.go(park_address(self.classroom, next_number(context.store, self.setup)), replace=True)
            case Press(ProjectorAction.CLASS_TABLE):
                context.go(table_address(self.classroom))
            case Press(ProjectorAction.ASK_DISCARD):
                self.asking = True
                context.do(Focus("answer-no"))
            case Press(ProjectorAction.DISCARD):
                paper.remove()
                context.go(table_address(self.classroom), replace=True)
            case Press(Action.CANCEL):
                self.asking = False
                context.do(Focus(self.focus))
            case Press(GameAction.BEST):
                self.best_shown = not self.best_shown
            case Press(Action.UNDO):
                self._act(Signal.UNDO)
            case Press(Action.REDO):
                if paper.undone:
                    paper.redo()
                    self._go_on()
            case _ if self.stage and not self.asking:
                self._act(self.stage.update(self.narrator.hear(event, self.stage)))

    def _catch_up(self) -> None:
        if self.paper.number in paper_parks(self.context.store, self.setup):
            self.paper = PaperPark(self.context, self.setup, self.paper.number)
            self._put_up()
        else:
            self.context.go(table_address(self.classroom), replace=True)

    def _act(self, outcome: Outcome) -> None:
        paper, stage = self.paper, self.stage
        match outcome:
            case Question():  # It is on the paper already, and can be undone.
                self._act(outcome.then)
            case Placement() | Walk():
                paper.play(outcome)
                self._go_on()
            case Signal.UNDO if paper.seat.moves:
                self._go_on(paper.undo())
            case Signal.STUCK if stage and (status := stage.view().status):
                self.context.announce(status.text)
            case Placing() | Traced() | Signal.MOVED if stage:
                if isinstance(outcome, Traced):
                    paper.trace(outcome.route)
                hovering = isinstance(outcome, Placing) and outcome.hovering
                self.narrator.pencil_moved(stage, aloud=not hovering)

    def _name(self) -> str:
        return isolated(pupil_name(self.say, self.paper.seat, self.paper.number))

    def _points(self) -> str:
        return self.say("projector.out") if self.result.plot.loss else self.verdict.points()

    def _remark(self) -> str:
        return loss_reason(self.say, self.paper.match, 0) or self.verdict.yardstick()

    def _top(self, heading: str, track: Markup | None) -> Markup:
        say, table = self.say, table_address(self.classroom)
        remove = button(ProjectorAction.ASK_DISCARD, say("projector.remove-park"), "bin", "bare")
        tools = remove if self.paper.stored else None, link_button(table, say("projector.table"), "friends", "bare")
        under = self._name(), " · ", deal_name(say, self.setup, year=False)
        return top_bar(say, heading, under, tools, back=self.classroom.address(), meter=track)

    def _question(self) -> Markup | None:
        yes = button(ProjectorAction.DISCARD, self.say("common.remove"), "bin")
        return (
            question_card(self.say, self.say("projector.ask-remove", name=self._name()), yes) if self.asking else None
        )

    def _entering(self, stage: Stage) -> Markup:
        say, paper, scene = self.say, self.paper, stage.view()
        assert scene.status and scene.reading
        undo, redo = undo_controls(say, undo=bool(paper.seat.moves), redo=bool(paper.undone))
        # Undo does the route's stepping back.
        controls = undo, redo, *(control for control in scene.controls if control.action != Action.STEP_BACK)
        other = link_button(other_deal_address(self.classroom), say("projector.other-deal"), style="offer")
        line = join(
            status_line(scene.status), other if scene.untouched and paper.number == 1 and not paper.stored else None
        )
        panel = self._question() or turn_panel(scene._replace(controls=controls), line)
        top = self._top(scene.heading, meter(say, scene.reading, has_medals(self.setup)))
        return scene_frame(stage, scene._replace(style="checking"), self.narrator, top, panel)

    def _outcome(self) -> Child:
        say, result = self.say, self.result
        drawing = (
            medal(result.medal, say(f"medal.{result.medal}"))
            if result.medal
            else barrier()
            if result.plot.loss
            else egg()
        )
        words = tag("div", tag("h2", self._points()), tag("p", self._remark()), class_="words")
        return row(prize(drawing, result.medal or "", "checked"), words, style="headline")

    def _checked(self) -> Markup:
        say, plot, search = self.say, self.result.plot, self.verdict.best_route
        assert plot.park
        route = search.best.route if search and self.best_shown else plot.route or ()
        name = name_input(
            "pupil",
            self.paper.seat.name,
            placeholder=say("projector.pupil", n=self.paper.number),
        )
        best = "end.best-route" if search and search.best.exact else "end.best-found"
        onward = row(
            button(Action.UNDO, say("game.undo"), "undo", "stacked", enabled=bool(self.paper.seat.moves)),
            button(GameAction.BEST, say(best), "star", "stacked", on=self.best_shown) if search else None,
            button(ProjectorAction.CLASS_TABLE, say("end.table"), "friends", "stacked"),
            submit(say("projector.next-park"), "next"),
            style="buttons",
        )
        form = tag(
            "form", self._outcome(), field(say("projector.whose"), name), onward, data_action=ProjectorAction.NEXT_PARK
        )
        track = meter(say, score_reading(say, plot.score, style="final"), has_medals(self.setup))
        board = park_picture(plot.park, route, label=describe_park(say, plot.park, route))
        return board_frame(
            self._top(say("projector.checked"), track), board, self._question() or form, style="checking"
        )

    def view(self) -> Markup:
        return self._entering(self.stage) if self.stage else self._checked()
