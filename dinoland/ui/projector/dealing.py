"""What leading a classroom and entering a paper park share: setting a real die's gates, and entering its rolls."""

from enum import auto

from markupsafe import Markup

from dinoland.pictures.board import picture
from dinoland.pictures.markup import flag, tag
from dinoland.pictures.paper import empty_park
from dinoland.pictures.tokens import die
from dinoland.records.codes.classroom import Classroom
from dinoland.rules.grid import parse_gate
from dinoland.rules.sheet import FACES, ROUNDS, Sheet
from dinoland.ui.actions import Action, Actions
from dinoland.ui.context import Context
from dinoland.ui.events import Event, Press
from dinoland.ui.game.game import seat_for, start
from dinoland.ui.widgets.controls import picture_button
from dinoland.ui.widgets.gates import GATE_WORDS, chance_gates, describe_gates, gate_pad, place_name, with_gate
from dinoland.words.voice import Voice


class ProjectorAction(Actions):
    PICK = auto()
    DEAL = auto()
    CHANGE_ROLL = auto()
    ENTER = auto()
    ENTER_SEED = auto()


def with_die(context: Context, sheet: Sheet) -> Classroom:
    return Classroom(sheet, "", chance_gates(context, sheet), ())


class Dealing:
    def __init__(self, context: Context, classroom: Classroom, **more: str) -> None:
        """`more` is what else the screen's address holds."""
        self.context, self.classroom, self._more = context, classroom, more
        self.gate_in_hand = "entrance"

    @property
    def say(self) -> Voice:
        return self.context.say

    @property
    def gates_may_move(self) -> bool:
        return not (self.classroom.seed or self.classroom.sheet.gates)

    def keep(self, classroom: Classroom) -> None:
        self.classroom = classroom
        self.context.set_address(classroom.address(**self._more))

    def update(self, event: Event) -> None:
        context, classroom = self.context, self.classroom
        match event:
            case Press(ProjectorAction.PICK, which):
                self.gate_in_hand = which
            case Press(Action.GATE, name):
                self.keep(classroom._replace(gates=with_gate(classroom.gates, self.gate_in_hand, parse_gate(name))))
                self.gate_in_hand = "exit" if self.gate_in_hand == "entrance" else "entrance"
                context.announce(describe_gates(self.say, self.classroom.gates))
            # Each press starts a game of its own, so a leader can check one park after another.
            case Press(ProjectorAction.ENTER) if setup := classroom.setup:
                start(context, setup, [seat_for(context, setup)])
            case Press(ProjectorAction.ENTER):
                context.flash(self.say("projector.six-rolls"))

    def park(self) -> Markup:
        sheet, gates = self.classroom.sheet, self.classroom.gates
        if self.gates_may_move:
            return gate_pad(self.say, sheet, gates, self.gate_in_hand)
        return picture(sheet.grid, empty_park(sheet, gates), label=describe_gates(self.say, gates))

    def gate_cards(self) -> Markup:
        """Where each gate is. While they may move, each card also takes its gate in hand."""

        def gate_card(which: str, sprite: str) -> Markup:
            arch = tag("svg", tag("use", href=sprite), viewBox="-45 -36 90 72", class_="art", aria_hidden="true")
            name, place = (
                self.say(GATE_WORDS[which]).capitalize(),
                place_name(self.say, getattr(self.classroom.gates, which)),
            )
            words = tag("span", tag("small", name), " ", tag("b", place))
            if not self.gates_may_move:
                return tag("p", arch, words, class_="gate-card")
            return picture_button(
                ProjectorAction.PICK, which, "gate-card", arch, words, aria_pressed=flag(which == self.gate_in_hand)
            )

        advice = self.say("projector.move-gate", gate=self.say(GATE_WORDS[self.gate_in_hand]))
        return tag(
            "div",
            gate_card("entrance", "#gate-in"),
            gate_card("exit", "#gate-out"),
            tag("p", advice, class_="aside") if self.gates_may_move else None,
            class_="gate-cards",
        )

    def dice(self) -> Markup:
        """All six can be pressed, since the leader need not remember which have come."""
        faces = (
            picture_button(Action.ROLL, face, "", die(face), aria_label=self.say("common.die", n=face))
            for face in FACES
        )
        return tag("div", faces, class_="dice")

    def rolls(self, shown: int) -> Markup:
        """A place for each round, with the die in the first `shown`."""
        faces = self.classroom.faces[:shown]
        places = [tag("li", die(face, self.say("common.die", n=face))) for face in faces]
        places += [tag("li", number + 1, class_="unrolled") for number in range(len(faces), ROUNDS)]
        return tag("ol", places, class_="rolls", aria_label=self.say("projector.so-far"))
