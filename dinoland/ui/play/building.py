"""Placing one round's enclosure."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from dinoland.match.replay import Turn, must_keep_route
from dinoland.pictures.board import layers, placement_hooks
from dinoland.pictures.enclosure import enclosure_picture
from dinoland.pictures.land import centre_stars
from dinoland.pictures.marks import faults, frames, glow, halo
from dinoland.pictures.markup import Child, classes, join, tag
from dinoland.records.inbox import restore
from dinoland.records.record_code import decode, encode
from dinoland.rules.grid import Cell, Edge
from dinoland.rules.park import Fault, Park, Placement, cuts_gates_off, placement_fault, possible_faces
from dinoland.rules.route import Route
from dinoland.ui.effects import Announce, Focus
from dinoland.ui.errands import job
from dinoland.ui.events import Pointer, Press
from dinoland.ui.gestures.placing import Placing
from dinoland.ui.parts.controls import button, link_button
from dinoland.ui.parts.tray import tray
from dinoland.ui.play.game import Game, game_address
from dinoland.ui.play.turn_stage import Question, Status, TurnStage
from dinoland.words import playing
from dinoland.words.common import species_name
from dinoland.words.refusals import REFUSALS
from dinoland.words.spoken import describe_held, describe_shape

_ASK_CUT_OFF = Question(playing.ASK_CUT_OFF, "confirm", playing.BUILD_ANYWAY, playing.MOVE_IT)
_ASK_RESTORE = Question(playing.ASK_RESTORE, "restore", playing.RESTORE, playing.NOT_MINE)


class Preview(NamedTuple):
    """What building a placement would do."""

    fault: Fault | None = None
    cuts_off: bool = False
    ruins: frozenset[int] = frozenset()  # enclosures newly ruined, which may include itself
    breaks: tuple[Edge, ...] = ()


@lru_cache(maxsize=8)
def preview(park: Park, placement: Placement | None, keep_route: bool) -> Preview:
    if placement is None:
        return Preview()
    if fault := placement_fault(park, placement):
        return Preview(fault)
    cuts_off = cuts_gates_off(park, placement)
    if cuts_off and keep_route:
        return Preview(Fault("must-keep-route", tuple(gate.cell for gate in park.gates)))
    before, after = park.layout, park.with_placement(placement).layout
    ruins = after.ruined - before.ruined
    return Preview(None, cuts_off, ruins, tuple(edge for edge, owner in after.broken.items() if owner in ruins))


class Building(TurnStage):
    phase = "build"
    keys = TurnStage.keys | {"turn", "mirror", "read-coming"}

    def __init__(self, game: Game, turn: Turn) -> None:
        super().__init__(game, turn)
        park = game.match.plots[turn.owner].park
        assert park
        self.park = park
        self.round = len(park.placements) + 1
        face = game.match.face(turn.owner)
        self._where = game.setup, turn, park
        self.placing = self.context.in_hand.get(self._where) or Placing(park.sheet, face)
        self.coming = possible_faces((*(built.face for built in park.placements), face))
        self.newcomer = not self.context.store.profile.welcomed

    @property
    def preview(self) -> Preview:
        return preview(self.park, self.placing.placement, must_keep_route(self.game.record, self.park))

    def park_on_view(self) -> tuple[Park, Route]:
        return self.park, ()

    def cursor(self) -> Cell | None:
        return self.placing.cursor

    def _name(self, face: int) -> str:
        return species_name(self.say, self.park.sheet, face)

    def hold(self, placing: Placing) -> None:
        before, self.placing = self.placing, placing
        self.context.in_hand = {self._where: placing._replace(pressed=None)} if placing.put_down else {}
        if placing[:5] != before[:5]:  # its face, orientation or place
            self.pencil_moved(announce=placing.put_down or not placing.placement)

    def point(self, pointer: Pointer) -> None:
        self.hold(self.placing.point(pointer))

    def on_move(self, press: Press) -> None:
        self.hold(self.placing.nudge(press.value))
        self.context.do(Focus("board"))

    def on_tap(self, _: Press) -> None:
        self.hold(self.placing.tap(self.looking_at or self.cursor() or self.park.sheet.centre[0]))

    def on_turn(self, _: Press) -> None:
        self.hold(self.placing.turn())

    def on_mirror(self, _: Press) -> None:
        if self.park.sheet.may_mirror:
            self.hold(self.placing.mirror())
        else:
            self.context.flash(self.say(REFUSALS["mirrored"]))

    def on_step_back(self, _: Press) -> None:
        if self.placing.placement:
            self.hold(self.placing.lift())
        else:
            self.game.undo()

    def may_build(self) -> bool:
        return bool(self.placing.placement and not self.preview.fault)

    def on_confirm(self, _: Press) -> None:
        placement, preview = self.placing.placement, self.preview
        if not (placement and self.may_build()):
            self.context.do(Announce(self.status().text))
        elif preview.cuts_off and self.question is not _ASK_CUT_OFF:
            self.ask(_ASK_CUT_OFF)
        else:
            self.context.sound("ruin" if preview.ruins else "build")
            self.context.in_hand = {}
            self.game.play(self.turn.actor, placement)

    def on_read_coming(self, _: Press) -> None:
        shapes = (describe_shape(self.say, self.park.sheet, face) for face in self.coming)
        self.context.do(Announce(self.say.sentences(self._coming_names(), *shapes)))

    def ask_for_hint(self) -> None:
        self.send_for_hint(job("placement", encode(self.game.record), self.turn.actor))

    def take_hint(self, answer: str) -> None:
        placement = decode(answer).seats[self.turn.actor].moves[-1]
        assert isinstance(placement, Placement)
        self.hold(self.placing.put(placement))
        self.hint_text = self.say(playing.HINT_PLACED)

    def status(self) -> Status:
        say, placement, preview = self.say, self.placing.placement, self.preview
        if not placement:
            for_another = self.turn.owner != self.turn.actor
            prompt = playing.PLACE if self.round > 1 else playing.PLACE_FOR if for_another else playing.PLACE_FIRST
            return Status(say(prompt, name=self._name(self.placing.face), owner=self.owner_name()))
        if preview.fault:
            return Status(say(REFUSALS[preview.fault.code]), "wrong")
        if preview.cuts_off:
            return Status(say(playing.CUTS_OFF), "wrong")
        if preview.ruins:
            faces = [built.face for built in (*self.park.placements, placement)]
            return Status(
                say(playing.RUINS, names=say.series(self._name(faces[i]) for i in sorted(preview.ruins))), "careful"
            )
        return Status(say(playing.FITS), "good")

    def _coming_names(self) -> str:
        names = self.say.series(map(self._name, self.coming))
        return self.say(playing.COMING_NAMES, names=names) if names else ""

    def spoken(self) -> str:
        sheet, (_, face, turns, mirrored, *_) = self.park.sheet, self.placing
        if placement := self.placing.placement:
            return describe_held(self.say, sheet, placement, self.say.sentences(self.hint_text, self.status().text))
        return describe_shape(self.say, sheet, face, turns, mirrored)

    def introduction(self) -> str:
        opening = self.say(playing.ROUND_SPOKEN, n=self.round, face=self.placing.face)
        return self.say.sentences(opening, self.spoken(), self._coming_names())

    def status_line(self) -> Child:
        if self.game.key or self.placing.put_down:
            return super().status_line()
        say, received = self.say, self.game.received
        tutorial = link_button("#learn", say(playing.NEW_HERE), "learn", "offer") if self.newcomer else None
        name = received and received.seats[0].name
        claim = button("claim", say(playing.I_AM, name=name) if name else say(playing.MINE), look="offer")
        return super().status_line(), tutorial, claim if received else None

    def on_claim(self, _: Press) -> None:
        self.ask(_ASK_RESTORE)

    def on_restore(self, _: Press) -> None:
        """The result in the link is this player's own, from another browser. They take its name and id too."""
        context, record = self.context, self.game.received
        if record:
            seat = record.seats[0]
            context.store.profile = context.store.profile._replace(id=seat.id, name=seat.name, welcomed=True)
            context.go(game_address(restore(context.store, record, context.today)), replace=True)
            context.flash(self.say(playing.RESTORED))

    def _held(self) -> Markup | None:
        placement, preview = self.placing.placement, self.preview
        if not placement:
            return None
        look = classes(
            "held", illegal=preview.fault, ruined=self.round - 1 in preview.ruins, hovering=not self.placing.put_down
        )
        return join(
            enclosure_picture(self.park.sheet, placement, look, data_held=True, **placement_hooks(placement)),
            glow(preview.breaks, "careful"),
            faults(tuple(gate.cell for gate in self.park.gates)) if preview.cuts_off else None,
            self._fault_marks(preview.fault) if preview.fault else None,
        )

    @staticmethod
    def _fault_marks(fault: Fault) -> Markup:
        return frames(fault.cells, "wanted") if fault.code == "off-centre" else faults(fault.cells, fault.edges)

    def view(self) -> Markup:
        say, sheet, placing = self.say, self.park.sheet, self.placing
        stars = centre_stars(sheet.centre) if self.round == 1 else None
        outline = placing.placement and halo(sheet, placing.placement, classes(illegal=self.preview.fault))
        ground = layers(self.park, (stars, outline), hooks=True, doomed=self.preview.ruins)
        return self.frame(
            say(playing.ROUND, n=self.round),
            0,
            self.board(ground, tag("g", self._held()), self.guide()),
            tray(say, sheet, placing.face, placing.turns, placing.mirrored, self.coming, self.round),
            self.undo_buttons(),
            self.urged_button("turn", say(playing.TURN), "turn", "stacked"),
            self.urged_button("mirror", say(playing.MIRROR), "mirror", "stacked", sheet.may_mirror),
            self.urged_button("confirm", say(playing.BUILD), "check", "primary", self.may_build()),
        )
