"""Drawing the gates of a park that will be passed on."""

from markupsafe import Markup

from dinoland.match.plot import Turn
from dinoland.match.replay import Match
from dinoland.pictures.geometry import middle
from dinoland.pictures.land import centre_stars, gate_arch, gate_path, lawn
from dinoland.pictures.layers import layer
from dinoland.pictures.marks import frames
from dinoland.pictures.markup import join, tag
from dinoland.pictures.scenery import Scenery
from dinoland.rules.grid import Cell, gate_name
from dinoland.rules.park import Park, Placement
from dinoland.rules.refusal import Cause
from dinoland.rules.sheet import FACES, Sheet, gates_are_legal
from dinoland.ui.board.gestures.gating import Gating
from dinoland.ui.board.stage import (
    PENCIL_KEYS,
    Control,
    Outcome,
    PlayAction,
    Scene,
    Signal,
    Stage,
    Status,
)
from dinoland.ui.core.actions import Action
from dinoland.ui.core.context import Context
from dinoland.ui.core.events import Event, Pointer, Press
from dinoland.ui.widgets.meter import score_reading
from dinoland.ui.widgets.tray import tray
from dinoland.words.names import owner_name
from dinoland.words.spoken import describe_gate, describe_shape


def _park_so_far(sheet: Sheet, gating: Gating, scenery: Scenery) -> Markup:
    spots = "".join(f"M{x} {y}h.1" for x, y in (middle(*gate, 50) for gate in sheet.grid.gates()))
    entrance, way_out = gating.entrance, gating.exit
    in_hand = way_out if gating.moving_exit else entrance
    return join(
        lawn(sheet.grid, scenery.ground, scenery.season),
        centre_stars(sheet.centre),
        tag("path", class_="gate-spots", d=spots),
        (gate_path(entrance, True), gate_arch(entrance, True, data_entrance=gate_name(entrance))) if entrance else None,
        (gate_path(way_out, False), gate_arch(way_out, False, data_exit=gate_name(way_out))) if way_out else None,
        frames((in_hand.cell,), "wanted") if in_hand else None,
    )


class GateDrawing(Stage):
    phase = "gates"
    keys = PENCIL_KEYS
    turn: Turn

    def __init__(self, context: Context, match: Match, turn: Turn, scenery: Scenery) -> None:
        super().__init__(context, scenery)
        self.match, self.turn, self.sheet, self.face = match, turn, match.record.setup.sheet, match.face(turn.owner)
        self.gating = self._unpressed = Gating(self.sheet.grid)

    def _fault(self) -> Cause | None:
        if not (gates := self.gating.gates):
            return None
        if not gates_are_legal(self.sheet.grid, gates):
            return "gates"
        return None if self.match.rules.fits(Park(self.sheet, gates), self.face) else "gates-leave-no-room"

    def cursor(self) -> Cell | None:
        gate = self.gating.exit if self.gating.moving_exit else self.gating.entrance
        return gate.cell if gate else None

    def update(self, event: Event) -> Outcome:
        gating = self.gating
        match event:
            case Pointer("down"):
                self.gating, self._unpressed = gating.tap(event), gating
            case Pointer("void"):
                self.gating = self._unpressed
            case Press(Action.MOVE, side):
                self.gating = gating.slide(1 if side in "es" else -1)
            case Press(Action.TAP):
                self.gating = gating.other()
            case Press(Action.STEP_BACK):
                self.gating = Gating(self.sheet.grid)
            case Press(PlayAction.PICK, which):
                self.gating = gating._replace(moving_exit=which == "exit")
            case Press(Action.CONFIRM) if not gating.gates and self.cursor():
                self.gating = gating.other().slide(0)
            case Press(Action.CONFIRM):
                return gating.gates if gating.gates and not self._fault() else Signal.STUCK
            case _:
                return None
        return Signal.MOVED

    def status(self) -> Status:
        say, gating = self.say, self.gating
        if fault := self._fault():
            return Status(say(f"refusal.{fault}"), "wrong")
        if gating.gates:
            return Status(
                say("game.gates-ready", gate=say("game.exit" if gating.moving_exit else "game.entrance")), "good"
            )
        if gating.moving_exit:
            return Status(say("game.pick-exit"))
        owner = owner_name(say, self.match.record.seats[self.turn.owner])
        for_whom = say("game.setting-up", owner=owner) if self.turn.owner != self.turn.actor else ""
        return Status(say.sentences(for_whom, say("game.pick-entrance")))

    def spoken(self) -> str:
        drawn = ((self.gating.entrance, True), (self.gating.exit, False))
        gates = (describe_gate(self.say, gate, entrance) for gate, entrance in drawn if gate)
        return self.say.sentences(*gates, self.status().text)

    def introduction(self) -> str:
        return self.say.sentences(
            self.spoken(), self.say("game.gate-keys"), describe_shape(self.say, self.sheet, self.face)
        )

    def view(self) -> Scene:
        say, gating = self.say, self.gating
        coming = tuple(face for face in FACES if face != self.face)
        return Scene(
            say("game.gates"),
            self.turn.actor,
            layer(self.sheet.grid, "ground", _park_so_far(self.sheet, gating, self.scenery)),
            status=self.status(),
            tray=tray(say, self.sheet, Placement(self.face, (0, 0)), coming, 1, self.scenery, {}),
            controls=(
                Control(
                    PlayAction.PICK, say("game.entrance").capitalize(), value="entrance", on=not gating.moving_exit
                ),
                Control(PlayAction.PICK, say("game.exit").capitalize(), value="exit", on=gating.moving_exit),
                Control(
                    Action.CONFIRM, say("game.set-gates"), "check", "primary", bool(gating.gates and not self._fault())
                ),
            ),
            reading=score_reading(say, 0),
        )
