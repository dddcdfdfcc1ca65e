"""What leading a room and entering a paper park share: setting a real die's gates, and entering its rolls."""

from markupsafe import Markup

from dinoland.pictures.board import picture
from dinoland.pictures.markup import flag, tag
from dinoland.pictures.paper import empty_park
from dinoland.pictures.tokens import die
from dinoland.records.room import Room
from dinoland.rules.grid import parse_gate
from dinoland.rules.sheet import FACES, ROUNDS
from dinoland.ui.context import Context
from dinoland.ui.effects import Announce, Go
from dinoland.ui.events import Press
from dinoland.ui.paper.gates import GATE_WORDS, describe_gates, gate_pad, place_name, with_gate
from dinoland.ui.play.game import own_seat, start
from dinoland.ui.screen import Screen
from dinoland.words import common, leading


class Dealing(Screen):
    def __init__(self, context: Context, room: Room) -> None:
        super().__init__(context)
        self.room = room
        self.gate_in_hand = "entrance"

    def address(self) -> str:
        return self.room.address()

    def keep(self, room: Room) -> None:
        self.room = room
        self.context.do(Go(self.address(), replace=True))

    @property
    def gates_may_move(self) -> bool:
        return not (self.room.seed or self.room.sheet.gates)

    def on_pick(self, press: Press) -> None:
        self.gate_in_hand = press.value

    def on_gate(self, press: Press) -> None:
        self.keep(self.room._replace(gates=with_gate(self.room.gates, self.gate_in_hand, parse_gate(press.value))))
        self.gate_in_hand = "exit" if self.gate_in_hand == "entrance" else "entrance"
        self.context.do(Announce(describe_gates(self.say, self.room.gates)))

    def on_enter(self, _: Press) -> None:
        """Each press starts a game of its own, so a leader can check one park after another."""
        if setup := self.room.setup:
            start(self.context, setup, [own_seat(self.context, setup)])
        else:
            self.context.flash(self.say(leading.SIX_ROLLS))

    def park(self) -> Markup:
        sheet, gates = self.room.sheet, self.room.gates
        if self.gates_may_move:
            return gate_pad(self.say, sheet, gates, self.gate_in_hand)
        return picture(sheet.grid, empty_park(sheet, gates), label=describe_gates(self.say, gates))

    def gate_cards(self) -> Markup:
        """Where each gate is. While they may move, each card also takes its gate in hand."""

        def gate_card(which: str, sprite: str) -> Markup:
            arch = tag("svg", tag("use", href=sprite), viewBox="-45 -36 90 72", class_="art", aria_hidden="true")
            name, place = (
                self.say(GATE_WORDS[which]).capitalize(),
                place_name(self.say, getattr(self.room.gates, which)),
            )
            words = tag("span", tag("small", name), " ", tag("b", place))
            if not self.gates_may_move:
                return tag("p", arch, words, class_="gate-card")
            return tag(
                "button",
                arch,
                words,
                type="button",
                class_="gate-card",
                data_action="pick",
                data_value=which,
                aria_pressed=flag(which == self.gate_in_hand),
            )

        advice = self.say(leading.MOVE_GATE, gate=self.say(GATE_WORDS[self.gate_in_hand]))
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
            tag(
                "button",
                die(face),
                type="button",
                data_action="roll",
                data_value=face,
                aria_label=self.say(common.DIE, n=face),
            )
            for face in FACES
        )
        return tag("div", faces, class_="dice")

    def rolls(self, shown: int) -> Markup:
        """A place for each round, with the die in the first `shown`."""
        faces = self.room.faces[:shown]
        places = [tag("li", die(face, self.say(common.DIE, n=face))) for face in faces]
        places += [tag("li", number + 1, class_="unrolled") for number in range(len(faces), ROUNDS)]
        return tag("ol", places, class_="rolls", aria_label=self.say(leading.SO_FAR))
