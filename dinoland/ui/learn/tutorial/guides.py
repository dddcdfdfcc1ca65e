"""The game's own stages, wrapped in guidance.

A shadow and a ring show where to tap, a ghost finger shows what to drag, and the next button pulses.
"""

from collections.abc import Callable
from typing import NamedTuple

from dinoland.pictures.enclosure import enclosure_picture
from dinoland.pictures.layers import layer, live_beacon
from dinoland.pictures.markup import Child, classes
from dinoland.rules.grid import SIDES, Cell, beside, cell_name
from dinoland.rules.park import Park, Placement
from dinoland.rules.route import Route, score
from dinoland.ui.board.building import Building
from dinoland.ui.board.ghost import Pull, first_gain, ghost_picture, pull
from dinoland.ui.board.stage import Outcome, Scene, Signal, Stage, Status
from dinoland.ui.board.walking import Walking
from dinoland.ui.core.actions import Action
from dinoland.ui.core.events import Event, Press


class Lesson(NamedTuple):
    target: Placement
    first_turns: int  # how it lies in the hand
    tap: str
    build: str
    bend_to: int = 0  # the score that the path must be bent to first


class Guidance(NamedTuple):
    status: Status
    highlighted: Action | None = None
    ring: Cell | None = None
    shadow: Child = None
    ghost: Pull | None = None


def guide_building(stage: Building, lesson: Lesson, *, insists: bool) -> Guidance:
    say, hand, placing, target = stage.say, stage.hand, stage.hand.placing, lesson.target
    must_bend = insists and score(stage.park, hand.resting) < lesson.bend_to
    if must_bend and (ghost := first_gain(stage.park, hand.resting)):
        return Guidance(Status(say("game.try-bending")), ghost=ghost)
    dealt = target._replace(turns=lesson.first_turns)
    there = placing.put_down and placing.placement == dealt
    # Where it should go next: as it was dealt until it is there, and then as it should be built.
    wanted = dealt if placing.turns == dealt.turns and not there else target
    if placing.mirrored:
        return Guidance(Status(say("tutorial.mirror")), Action.MIRROR)
    if placing.turns != wanted.turns or hand.leading:
        clash = hand.preview.fault and hand.preview.fault.code == "wavy-on-wavy"
        return Guidance(Status(say("tutorial.clash"), "wrong") if clash else Status(say("tutorial.turn")), Action.TURN)
    if placing.put_down and placing.placement == target:
        return Guidance(Status(say(lesson.build), "careful" if hand.preview.ruins else "good"), Action.CONFIRM)
    shadow = enclosure_picture(placing.sheet, wanted, "ghost")
    return Guidance(
        Status(say(lesson.tap if insists else "tutorial.tap-ring")), None, placing.put(wanted).cursor, shadow
    )


def guide_to_van(stage: Walking, van: Cell) -> Guidance:
    say, path = stage.say, stage.path
    if van in path:
        return Guidance(Status(say("tutorial.granted"), "good"), Action.CONFIRM)
    pulls = (pull(stage.park, path, cell, side) for cell in path[:-1] for side in SIDES if beside(cell, side) == van)
    ghost = next(filter(None, pulls), None)
    return Guidance(Status(say("tutorial.wish")), ring=van, ghost=ghost)


class Guided(Stage):
    def __init__(self, stage: Building | Walking, guide: Callable[[], Guidance]) -> None:
        super().__init__(stage.context)
        self._stage, self._guide, self._grid = stage, guide, stage.park.sheet.grid
        self.phase, self.turn, self.keys = stage.phase, stage.turn, stage.keys - {Action.HINT}

    @property
    def path(self) -> Route:
        return self._stage.path

    def lay(self, path: Route) -> None:
        self._stage.lay(path)

    def on_view(self) -> tuple[Park | None, Route]:
        return self._stage.on_view()

    def lookouts_spoken(self) -> str:
        return self._stage.lookouts_spoken()

    def cursor(self) -> Cell | None:
        return self._stage.cursor()

    def spoken(self) -> str:
        say, guidance = self.say, self._guide()
        ring = say("tutorial.target", cell=cell_name(guidance.ring)) if guidance.ring else ""
        bend = ""
        if ghost := guidance.ghost:
            keys = say("game.path-keys") if self.phase == "build" else ""
            way = say("tutorial.lead", cell=cell_name(ghost.cell), way=say(f"way.{ghost.side}"))
            bend = say.sentences(keys, way)
        return say.sentences(guidance.status.text, ring, bend, self._stage.spoken())

    def update(self, event: Event) -> Outcome:
        if isinstance(event, Press) and event.action == Action.CONFIRM != self._guide().highlighted:
            return Signal.STUCK
        return self._stage.update(event)

    def view(self) -> Scene:
        scene, guidance = self._stage.view(), self._guide()
        highlighted, park = guidance.highlighted, self._stage.park
        controls = (
            control._replace(
                style=classes(control.style, pulse=control.action == highlighted),
                enabled=highlighted == Action.CONFIRM if control.action == Action.CONFIRM else control.enabled,
            )
            for control in scene.controls
        )
        marks = layer(self._grid, "guide", guidance.shadow), live_beacon(guidance.ring)
        return scene._replace(
            drawing=(scene.drawing, marks, ghost_picture(park, guidance.ghost)),
            status=guidance.status,
            aside=None,
            controls=tuple(controls),
        )
