"""For someone who has only a paper park: which deal was it?"""

from markupsafe import Markup

from dinoland.match.record import Setup
from dinoland.pictures.markup import tag
from dinoland.records.codes.classroom import Classroom, read_classroom
from dinoland.records.codes.links import read_sheet_parameter
from dinoland.rules.refusal import Refusal
from dinoland.rules.seed import tidy_seed
from dinoland.rules.sheet import ROUNDS
from dinoland.ui.actions import Action
from dinoland.ui.context import Context
from dinoland.ui.events import Event, Press
from dinoland.ui.game.game import seat_for, start
from dinoland.ui.game.opening import begun
from dinoland.ui.projector.dealing import Dealing, ProjectorAction, with_die
from dinoland.ui.screen import Parameters, Screen
from dinoland.ui.widgets.controls import button, field, row, submit, text_input
from dinoland.ui.widgets.frames import card, page_frame


class Entering(Screen):
    phase = "enter"
    keys = frozenset({Action.ROLL, Action.STEP_BACK})

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        found, sheet = read_classroom(parameters), read_sheet_parameter(parameters)
        self.dealing = Dealing(context, found if found and not found.seed else with_die(context, sheet), enter="1")

    def update(self, event: Event) -> None:
        classroom = self.dealing.classroom
        match event:
            case Press(Action.ROLL, face) if len(classroom.faces) < ROUNDS:
                try:
                    self._keep(classroom.rolled(int(face)))
                except Refusal:
                    self.context.flash(self.say("projector.no-repeat"))
            case Press(Action.STEP_BACK):
                self._keep(classroom._replace(faces=classroom.faces[:-1]))
            case Press(ProjectorAction.ENTER_SEED, _, fields):
                self._enter_seed(fields.get("seed", ""))
            case _:
                self.dealing.update(event)

    def _keep(self, classroom: Classroom) -> None:
        self.dealing.keep(classroom)
        self.context.announce(self.say.series(map(str, classroom.faces)) or self.say("projector.six-rolls"))

    def _enter_seed(self, typed: str) -> None:
        context = self.context
        try:
            setup = begun(context, Setup(tidy_seed(typed), self.dealing.classroom.sheet))
        except Refusal as refusal:
            context.notify(refusal)
        else:
            start(context, setup, [seat_for(context, setup)])

    def view(self) -> Markup:
        say, faces = self.say, self.dealing.classroom.faces
        typed = field(say("print.seed"), text_input("seed", enterkeyhint="go"))
        by_seed = tag(
            "form",
            typed,
            submit(say("together.start"), "play"),
            data_action=ProjectorAction.ENTER_SEED,
            class_="row ask",
        )
        rolls = tag(
            "div",
            self.dealing.gate_cards(),
            tag("p", say("projector.six-rolls")),
            self.dealing.dice(),
            row(
                self.dealing.rolls(ROUNDS),
                button(Action.STEP_BACK, say("projector.take-back"), "undo", "bare", enabled=bool(faces)),
            ),
            button(ProjectorAction.ENTER, say("together.start"), "play", "primary", enabled=len(faces) == ROUNDS),
            class_="stack",
        )
        return page_frame(
            self.context,
            say("projector.enter"),
            tag("p", say("projector.enter-note")),
            card(say("projector.from-seed"), by_seed),
            card(
                say("projector.from-die"),
                tag("div", tag("div", self.dealing.park(), class_="lot"), rolls, class_="by-die"),
            ),
            tag("p", say("common.credit"), class_="credit"),
        )
