"""Takeover: drawing the gates of the park that will be passed on."""

from markupsafe import Markup

from dinoland.match.replay import Turn, can_set_up
from dinoland.rules.grid import Cell
from dinoland.rules.sheet import FACES, gates_are_legal
from dinoland.ui.effects import Announce, Focus
from dinoland.ui.events import Pointer, Press
from dinoland.ui.gestures.gating import Gating
from dinoland.ui.parts.controls import button
from dinoland.ui.parts.gate_picking import gate_picking
from dinoland.ui.parts.tray import tray
from dinoland.ui.play.game import Game
from dinoland.ui.play.turn_stage import Status, TurnStage
from dinoland.words import playing
from dinoland.words.refusals import REFUSALS
from dinoland.words.spoken import describe_gate, describe_shape


class GateDrawing(TurnStage):
    phase = "gates"
    keys = TurnStage.keys - {"hint"}

    def __init__(self, game: Game, turn: Turn) -> None:
        super().__init__(game, turn)
        self.sheet = game.setup.sheet
        self.face = game.match.face(turn.owner)
        self.gating = Gating(self.sheet.grid)

    def _fault(self) -> str | None:
        if not (gates := self.gating.gates):
            return None
        if not gates_are_legal(self.sheet.grid, gates):
            return "gates"
        return None if can_set_up(self.game.record, gates) else "gates-leave-no-room"

    def cursor(self) -> Cell | None:
        gate = self.gating.exit if self.gating.moving_exit else self.gating.entrance
        return gate.cell if gate else None

    def _draw(self, gating: Gating) -> None:
        self.gating = gating
        self.pencil_moved()

    def point(self, pointer: Pointer) -> None:
        if pointer.kind == "down":
            self._draw(self.gating.tap(pointer))

    def on_move(self, press: Press) -> None:
        self._draw(self.gating.slide(1 if press.value in "es" else -1))
        self.context.do(Focus("board"))

    def on_tap(self, _: Press) -> None:
        self._draw(self.gating.other())

    def on_step_back(self, _: Press) -> None:
        self._draw(Gating(self.sheet.grid))

    def on_pick(self, press: Press) -> None:
        self._draw(self.gating._replace(moving_exit=press.value == "exit"))

    def on_confirm(self, _: Press) -> None:
        gating = self.gating
        if gating.gates and not self._fault():
            self.game.play(self.turn.actor, gating.gates)
        elif not gating.gates and self.cursor():
            self._draw(gating.other().slide(0))
        else:
            self.context.do(Announce(self.status().text))

    def status(self) -> Status:
        say, gating = self.say, self.gating
        if fault := self._fault():
            return Status(say(REFUSALS[fault]), "wrong")
        if gating.gates:
            return Status(
                say(playing.GATES_READY, gate=say(playing.EXIT if gating.moving_exit else playing.ENTRANCE)), "good"
            )
        if gating.moving_exit:
            return Status(say(playing.PICK_EXIT))
        heir = say(playing.SETTING_UP, owner=self.owner_name()) if self.turn.owner != self.turn.actor else ""
        return Status(say.sentences(heir, say(playing.PICK_ENTRANCE)))

    def spoken(self) -> str:
        drawn = ((self.gating.entrance, True), (self.gating.exit, False))
        gates = (describe_gate(self.say, gate, entrance) for gate, entrance in drawn if gate)
        return self.say.sentences(*gates, self.status().text)

    def introduction(self) -> str:
        return self.say.sentences(
            self.spoken(), self.say(playing.GATE_KEYS), describe_shape(self.say, self.sheet, self.face)
        )

    def view(self) -> Markup:
        say, gating = self.say, self.gating
        return self.frame(
            say(playing.GATES),
            0,
            self.board(gate_picking(self.sheet, gating)),
            tray(say, self.sheet, self.face, 0, False, tuple(face for face in FACES if face != self.face), 1),
            button("pick", say(playing.ENTRANCE).capitalize(), value="entrance", on=not gating.moving_exit),
            button("pick", say(playing.EXIT).capitalize(), value="exit", on=gating.moving_exit),
            button(
                "confirm", say(playing.SET_GATES), "check", "primary", able=bool(gating.gates and not self._fault())
            ),
        )
