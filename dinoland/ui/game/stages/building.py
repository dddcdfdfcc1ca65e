"""Placing one round's enclosure."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from dinoland.match.plot import Turn
from dinoland.match.referee import Rules
from dinoland.match.replay import Match
from dinoland.pictures.board import layers, placement_hooks
from dinoland.pictures.enclosure import enclosure_picture
from dinoland.pictures.land import centre_stars
from dinoland.pictures.marks import faults, frames, glow, halo
from dinoland.pictures.markup import classes, join, tag
from dinoland.rules.grid import Cell, Edge, parse_cell
from dinoland.rules.park import Fault, Park, Placement, cuts_gates_off, placement_fault, possible_faces
from dinoland.rules.route import Route
from dinoland.ui.actions import Action
from dinoland.ui.context import Context
from dinoland.ui.events import Event, Pointer, Press
from dinoland.ui.game.gestures.placing import Placing
from dinoland.ui.game.jobs import GoodPlace
from dinoland.ui.game.stage import (
    PENCIL_KEYS,
    Control,
    Hint,
    Outcome,
    Question,
    Scene,
    Signal,
    Stage,
    Status,
)
from dinoland.ui.widgets.frames import score_badge
from dinoland.ui.widgets.tray import tray
from dinoland.words.names import owner_name, species_name
from dinoland.words.spoken import describe_held, describe_shape


class Preview(NamedTuple):
    """What building a placement would do."""

    fault: Fault | None = None
    cuts_off: bool = False
    ruins: frozenset[int] = frozenset()  # enclosures newly ruined, which may include itself
    breaks: tuple[Edge, ...] = ()


@lru_cache(maxsize=8)
def preview(park: Park, placement: Placement | None, rules: Rules) -> Preview:
    if placement is None:
        return Preview()
    if fault := placement_fault(park, placement) or rules.fault(park, placement):
        return Preview(fault)
    cuts_off = cuts_gates_off(park, placement)
    before, after = park.layout, park.with_placement(placement).layout
    ruins = after.ruined - before.ruined
    return Preview(None, cuts_off, ruins, tuple(edge for edge, owner in after.broken.items() if owner in ruins))


class Building(Stage):
    phase = "build"
    keys = PENCIL_KEYS | {Action.TURN, Action.MIRROR, Action.HINT, Action.READ_COMING}
    turn: Turn

    def __init__(self, context: Context, match: Match, turn: Turn, placing: Placing) -> None:
        super().__init__(context)
        park = match.plots[turn.owner].park
        assert park
        self.match, self.turn, self.park, self.placing = match, turn, park, placing
        self.round = len(park.placements) + 1
        self.coming = possible_faces((*(built.face for built in park.placements), placing.face))

    @property
    def preview(self) -> Preview:
        return preview(self.park, self.placing.placement, self.match.rules)

    def on_view(self) -> tuple[Park, Route]:
        return self.park, ()

    def cursor(self) -> Cell | None:
        return self.placing.cursor

    def update(self, event: Event) -> Outcome:
        before, sheet = self.placing, self.park.sheet
        match event:
            case Pointer():
                self.placing = before.point(event)
            case Press(Action.MOVE, side):
                self.placing = before.nudge(side)
            case Press(Action.TAP, cell):
                self.placing = before.tap(parse_cell(cell) if cell else sheet.centre[0])
            case Press(Action.TURN):
                self.placing = before.turn()
            case Press(Action.MIRROR) if sheet.may_mirror:
                self.placing = before.mirror()
            case Press(Action.MIRROR):
                self.context.flash(self.say("refusal.mirrored"))
            case Press(Action.STEP_BACK) if before.placement:
                self.placing = before.lift()
            case Press(Action.STEP_BACK):
                return Signal.UNDO
            case Press(Action.CONFIRM):
                return self._confirm()
            case Press(Action.READ_COMING):
                self.context.announce(self._coming_names(), *(describe_shape(self.say, sheet, f) for f in self.coming))
        return self.placing if self.placing.appearance != before.appearance else None

    def _confirm(self) -> Outcome:
        placement, preview = self.placing.placement, self.preview
        if not placement or preview.fault:
            return Signal.STUCK
        if preview.cuts_off:
            return Question("game.ask-cut-off", "game.build-anyway", "game.move-it", Action.CONFIRM, placement)
        return placement

    def hint(self) -> Hint[Placement]:
        def show(placement: Placement) -> str:
            self.placing = self.placing.put(placement)
            return self.say("game.hint-placed")

        return Hint(GoodPlace(self.park, self.placing.face, self.match.record.setup.variants), show)

    def _name(self, face: int) -> str:
        return species_name(self.say, self.park.sheet, face)

    def status(self) -> Status:
        say, placement, preview = self.say, self.placing.placement, self.preview
        if not placement:
            for_another = self.turn.owner != self.turn.actor
            prompt = "game.place" if self.round > 1 else "game.place-for" if for_another else "game.place-first"
            return Status(
                say(
                    prompt,
                    name=self._name(self.placing.face),
                    owner=owner_name(say, self.match.record.seats[self.turn.owner]),
                )
            )
        if preview.fault:
            return Status(say(f"refusal.{preview.fault.code}"), "wrong")
        if preview.cuts_off:
            return Status(say("game.cuts-off"), "wrong")
        if preview.ruins:
            faces = [built.face for built in (*self.park.placements, placement)]
            return Status(
                say("game.ruins", names=say.series(self._name(faces[i]) for i in sorted(preview.ruins))), "careful"
            )
        return Status(say("game.fits"), "good")

    def _coming_names(self) -> str:
        names = self.say.series(map(self._name, self.coming))
        return self.say("game.coming-names", names=names) if names else ""

    def spoken(self, hint: str = "") -> str:
        sheet, (_, face, turns, mirrored, *_) = self.park.sheet, self.placing
        if placement := self.placing.placement:
            return describe_held(self.say, sheet, placement, self.say.sentences(hint, self.status().text))
        return describe_shape(self.say, sheet, face, turns, mirrored)

    def introduction(self) -> str:
        opening = self.say("game.round-spoken", n=self.round, face=self.placing.face)
        return self.say.sentences(opening, self.spoken(), self._coming_names())

    def _held(self) -> Markup | None:
        placement, preview = self.placing.placement, self.preview
        if not placement:
            return None
        style = classes(
            "held", illegal=preview.fault, ruined=self.round - 1 in preview.ruins, hovering=not self.placing.put_down
        )
        return join(
            enclosure_picture(self.park.sheet, placement, style, data_held=True, **placement_hooks(placement)),
            glow(preview.breaks, "careful"),
            faults(tuple(gate.cell for gate in self.park.gates)) if preview.cuts_off else None,
            self._fault_marks(preview.fault) if preview.fault else None,
        )

    @staticmethod
    def _fault_marks(fault: Fault) -> Markup:
        return frames(fault.cells, "wanted") if fault.code == "off-centre" else faults(fault.cells, fault.edges)

    def view(self) -> Scene:
        say, sheet, placing, preview = self.say, self.park.sheet, self.placing, self.preview
        stars = centre_stars(sheet.centre) if self.round == 1 else None
        outline = placing.placement and halo(sheet, placing.placement, classes(illegal=preview.fault))
        return Scene(
            say("game.round", n=self.round),
            self.turn.actor,
            (layers(self.park, (stars, outline), hooks=True, doomed=preview.ruins), tag("g", self._held())),
            status=self.status(),
            panel=tray(say, sheet, placing.face, placing.turns, placing.mirrored, self.coming, self.round),
            controls=(
                Control(Action.TURN, say("game.turn"), "turn", "stacked"),
                Control(Action.MIRROR, say("game.mirror"), "mirror", "stacked", sheet.may_mirror),
                Control(
                    Action.CONFIRM, say("game.build"), "check", "primary", bool(placing.placement and not preview.fault)
                ),
            ),
            badge=score_badge(say, 0),
            untouched=not placing.put_down,
        )
