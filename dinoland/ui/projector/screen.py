"""The projector view: the gates, each round's enclosure, and then the route."""

from markupsafe import Markup

from dinoland.match.record import Setup
from dinoland.pictures.markup import Child, classes, tag
from dinoland.records.codes.classroom import GATES_STEP, ROUTE_STEP, Classroom, gates_parameter, read_classroom
from dinoland.records.codes.links import address, link, read_sheet_parameter, sheet_parameter
from dinoland.rules.park import possible_faces
from dinoland.rules.refusal import Refusal
from dinoland.rules.sheet import ROUNDS
from dinoland.ui.actions import Action
from dinoland.ui.context import Context
from dinoland.ui.effects import Focus
from dinoland.ui.events import Event, Press
from dinoland.ui.game.fresh_seed import fresh_seed
from dinoland.ui.game.opening import begun
from dinoland.ui.projector import slides
from dinoland.ui.projector.dealing import Dealing, ProjectorAction, with_die
from dinoland.ui.screen import Parameters, Screen
from dinoland.ui.widgets.controls import button, link_button, row
from dinoland.ui.widgets.frames import top_bar
from dinoland.ui.widgets.gates import describe_gates
from dinoland.ui.widgets.tray import legend
from dinoland.words.spoken import describe_shape

Slide = tuple[str, Child, Child]  # the heading, what is shown large, and what stands beside it


class Leading(Screen):
    phase = "room"
    keys = frozenset({Action.MOVE, Action.PAGE, Action.TAP, Action.CONFIRM, Action.STEP_BACK, Action.ROLL})

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        found, sheet = read_classroom(parameters), read_sheet_parameter(parameters)
        self.dealing = Dealing(context, found or Classroom.seeded(sheet, fresh_seed(context)))
        self.repeat = 0  # a face that has just been rolled again too early
        begun(context, Setup(self.dealing.classroom.seed, sheet))
        if not found:
            self.dealing.keep(self.dealing.classroom)

    def update(self, event: Event) -> None:
        context, classroom = self.context, self.dealing.classroom
        match event:
            case Press(Action.CONFIRM | Action.TAP) | Press(Action.MOVE | Action.PAGE, "e" | "s"):
                self._show(classroom.at(classroom.step + 1))
            case Press(Action.STEP_BACK | Action.MOVE | Action.PAGE):
                self._show(classroom.at(classroom.step - 1))
            case Press(Action.ROLL, face) if classroom.awaits_roll:
                self._roll(int(face))
            case Press(ProjectorAction.CHANGE_ROLL):
                self._show(classroom._replace(faces=classroom.faces[: classroom.step - 1]))
                context.do(Focus("heading"))
            case Press(ProjectorAction.DEAL, source):
                sheet = classroom.sheet
                self._show(
                    with_die(context, sheet) if source == "die" else Classroom.seeded(sheet, fresh_seed(context))
                )
                context.do(Focus("heading"))  # or Space would deal again, when the leader means to move on
            case _:
                self.dealing.update(event)
                if self.dealing.classroom.gates != classroom.gates and self.dealing.gate_in_hand == "entrance":
                    context.do(Focus("heading"))  # Both are placed.

    def _show(self, classroom: Classroom) -> None:
        self.repeat = 0
        self.dealing.keep(classroom)
        self.context.announce(self._spoken())

    def _roll(self, face: int) -> None:
        try:
            self._show(self.dealing.classroom.rolled(face))
        except Refusal:
            self.repeat = face
            self.context.announce(self._roll_prompt())
        else:
            self.context.sound("roll")
            self.context.do(Focus("heading"))

    def _roll_prompt(self) -> str:
        return self.say("projector.roll-again", n=self.repeat) if self.repeat else self.say("projector.roll")

    def _spoken(self) -> str:
        say, classroom = self.say, self.dealing.classroom
        if classroom.step == GATES_STEP:
            return describe_gates(say, classroom.gates)
        if classroom.step == ROUTE_STEP:
            return say.sentences(say("lesson.route.printed"), say("lesson.ahead.printed"))
        if classroom.awaits_roll:
            return say.series([say("game.round", n=classroom.step), self._roll_prompt()])
        face = classroom.faces[classroom.step - 1]
        return say.sentences(
            say("game.round-spoken", n=classroom.step, face=face), describe_shape(say, classroom.sheet, face)
        )

    def _invitation(self) -> Markup:
        game = self.dealing.classroom.game_address()
        return slides.invitation(self.say, game and link(self.context.device.site, game))

    def _gates_slide(self) -> Slide:
        say, classroom, code = self.say, self.dealing.classroom, sheet_parameter(self.dealing.classroom.sheet)
        printed = address(
            "print", seed=classroom.seed, gates="" if classroom.seed else gates_parameter(classroom.gates), sheet=code
        )
        options = row(
            button(
                ProjectorAction.DEAL,
                say("projector.new-deal" if classroom.seed else "projector.use-seed"),
                "again",
                "quiet",
                value="seed",
            ),
            button(
                ProjectorAction.DEAL,
                say("projector.use-die" if classroom.seed else "projector.by-chance"),
                "dice",
                "quiet",
                value="die",
            )
            if classroom.seed or self.dealing.gates_may_move
            else None,
            link_button(printed, say("projector.print"), "print", "quiet"),
            link_button(address("room", enter="1", sheet=code), say("projector.enter"), "pencil", "quiet"),
            style="options",
        )
        heading = say("projector.find-gates" if classroom.sheet.gates else "projector.draw-gates")
        return (
            heading,
            tag("div", self.dealing.park(), class_="lot"),
            (self.dealing.gate_cards(), self._invitation(), options),
        )

    def _round_slide(self) -> Slide:
        say, (sheet, seed, _, faces, step) = self.say, self.dealing.classroom
        beside = slides.may_come(say, sheet, possible_faces(faces[:step])) or slides.route_rules(say, "wavy", "ruin")
        if self.dealing.classroom.awaits_roll:
            prompt = tag("h2", self._roll_prompt(), class_=classes("prompt", again=self.repeat))
            shown: Child = (
                prompt,
                self.dealing.dice(),
                tag("p", say("projector.repeats-count" if step == ROUNDS else "print.roll-again")),
            )
        else:
            advice = {1: "projector.cover-star", ROUNDS: "projector.then-route"}.get(step, "projector.anywhere")
            # Only the latest roll can change, since the later ones were allowed by it.
            change = (
                None
                if seed or step < len(faces)
                else button(ProjectorAction.CHANGE_ROLL, say("projector.change-roll"), "undo", "quiet")
            )
            face = faces[step - 1]
            shown = slides.rolled(say, sheet, face, say(advice), change), slides.every_way(say, sheet, face)
        return say("game.round", n=step), shown, (beside, legend(say))

    def _route_slide(self) -> Slide:
        say = self.say
        actions = row(
            button(ProjectorAction.ENTER, say("projector.enter"), "pencil", "primary"),
            button(
                ProjectorAction.DEAL,
                say("projector.new-deal"),
                "again",
                "quiet",
                value="seed" if self.dealing.classroom.seed else "die",
            ),
            style="options",
        )
        beside = tag("h2", say("projector.winner")), self._invitation(), actions
        return say("projector.draw-route"), (slides.route_rules(say, "route", "ahead"), legend(say)), beside

    def view(self) -> Markup:
        say, classroom = self.say, self.dealing.classroom
        kind = {GATES_STEP: "gates", ROUTE_STEP: "route"}.get(classroom.step, "round")
        slide = {"gates": self._gates_slide, "round": self._round_slide, "route": self._route_slide}[kind]
        heading, shown, beside = slide()
        source = say("print.seed-is", seed=classroom.seed) if classroom.seed else say("common.real-die")
        onward = say("projector.begin" if classroom.step == GATES_STEP else "projector.next")
        steps = row(
            button(Action.STEP_BACK, say("projector.back"), "back", enabled=classroom.step > GATES_STEP),
            button(Action.CONFIRM, onward, "next", "primary", enabled=classroom.at(classroom.step + 1) != classroom),
            style="steps",
        )
        return tag(
            "div",
            top_bar(say, heading, source, menu=address("menu", sheet=sheet_parameter(classroom.sheet))),
            tag("div", self.dealing.rolls(classroom.step), steps, class_="lectern"),
            tag("div", shown, class_="wall-main"),
            tag("div", beside, class_="wall-side"),
            class_=f"room at-{kind}",
            data_step=classroom.step,
        )
