"""The game's own stages, wrapped in guidance. A shadow and a ring show where to tap, and the next button pulses."""

from collections.abc import Callable
from typing import Any, NamedTuple

from dinoland.pictures.enclosure import enclosure_picture
from dinoland.pictures.layers import layer, live_beacon
from dinoland.pictures.markup import Child, classes
from dinoland.rules.grid import Cell, cell_name, parse_cell
from dinoland.rules.park import Park, Placement
from dinoland.rules.route import Route
from dinoland.ui.actions import Action
from dinoland.ui.events import Event, Job, Press
from dinoland.ui.play.building import Building
from dinoland.ui.play.stage import Outcome, Scene, Signal, Stage, Status
from dinoland.ui.play.walking import Walking

_ROUTE = tuple(map(parse_cell, ["d1", "d2", "c2", "b2", "a2", "a3", "a4", "a5", "a6"]))
_STOPS = tuple(map(parse_cell, ["d1", "d2", "c2", "a2", "a6"]))
_CHOICE_GAIN = 5  # points
_REMARKS = {"d1": "tutorial.walk", "d2": "tutorial.ahead", "c2": "tutorial.beside", "a6": "tutorial.ruined"}


class Lesson(NamedTuple):
    target: Placement
    first_turns: int  # how it lies in the hand
    tap: str
    build: str


class Guidance(NamedTuple):
    status: Status
    highlighted: Action | None = None
    ring: Cell | None = None
    shadow: Child = None


def guide_building(stage: Building, lesson: Lesson) -> Guidance:
    say, placing, target = stage.say, stage.placing, lesson.target
    dealt = target._replace(turns=lesson.first_turns)
    there = placing.put_down and placing.placement == dealt
    # Where it should go next: as it was dealt until it is there, and then as it should be built.
    wanted = dealt if placing.turns == dealt.turns and not there else target
    if placing.mirrored:
        return Guidance(Status(say("tutorial.mirror")), Action.MIRROR)
    if placing.turns != wanted.turns:
        clash = stage.preview.fault and stage.preview.fault.code == "wavy-on-wavy"
        return Guidance(Status(say("tutorial.clash"), "wrong") if clash else Status(say("tutorial.turn")), Action.TURN)
    if placing.put_down and placing.placement == target:
        return Guidance(Status(say(lesson.build), "careful" if stage.preview.ruins else "good"), Action.CONFIRM)
    shadow = enclosure_picture(placing.sheet, wanted, "ghost")
    return Guidance(Status(say(lesson.tap)), None, placing.put(wanted).cursor, shadow)


def guide_choice(stage: Building, shown: Lesson | None) -> Guidance:
    """Any place will do that adds enough to the forecast. One is `shown` to a player who has tried several."""
    say, goal = stage.say, (stage.outlook.now.score or 0) + _CHOICE_GAIN if stage.outlook.now else 0
    if stage.outlook.change >= _CHOICE_GAIN:
        return Guidance(Status(say("tutorial.well-chosen", n=stage.outlook.change), "good"), Action.CONFIRM)
    if shown:
        return guide_building(stage, shown)
    if stage.status().tone in ("wrong", "careful") or not goal:
        return Guidance(stage.status())
    return Guidance(Status(say("tutorial.try-another" if stage.placement else "tutorial.choose", n=goal)))


def guide_walking(stage: Walking) -> Guidance:
    say, route, arrived = stage.say, stage.route, stage.tracing.arrived
    strayed_at = next((step for step, cell in enumerate(route) if (cell,) != _ROUTE[step : step + 1]), None)
    status = stage.status() if stage.status().tone else Status(say("tutorial.walk"))
    if strayed_at is None and not stage.tracing.fault:
        remark = say(_REMARKS.get(cell_name(route[-1]), "tutorial.tap-ring"))
        status = Status(say.sentences(remark, say("tutorial.arrived") if arrived else ""), "good")
    if arrived:
        return Guidance(status, Action.CONFIRM)
    return Guidance(status, None, route[strayed_at - 1] if strayed_at else next(s for s in _STOPS if s not in route))


class Guided(Stage):
    def __init__(self, stage: Building | Walking, guide: Callable[[], Guidance]) -> None:
        super().__init__(stage.context)
        self._stage, self._guide, self._grid = stage, guide, stage.park.sheet.grid
        self.phase, self.turn, self.keys = stage.phase, stage.turn, stage.keys - {Action.HINT}

    def on_view(self) -> tuple[Park | None, Route]:
        return self._stage.on_view()

    def forecasts(self) -> tuple[Job[Any], ...]:
        return self._stage.forecasts()

    def walk_spoken(self) -> str:
        return self._stage.walk_spoken()

    def forecast_spoken(self, job: object) -> str:
        return self._guide().status.text if self._stage.forecast_spoken(job) else ""

    def cursor(self) -> Cell | None:
        return self._stage.cursor()

    def spoken(self) -> str:
        status, _, ring, _ = self._guide()
        target = self.say("tutorial.target", cell=cell_name(ring)) if ring else ""
        return self.say.sentences(status.text, target, self._stage.spoken())

    def update(self, event: Event) -> Outcome:
        if isinstance(event, Press) and event.action == Action.CONFIRM != self._guide().highlighted:
            return Signal.STUCK
        return self._stage.update(event)

    def view(self) -> Scene:
        scene, (status, highlighted, ring, shadow) = self._stage.view(), self._guide()
        controls = (
            control._replace(
                style=classes(control.style, pulse=control.action == highlighted),
                enabled=highlighted == Action.CONFIRM if control.action == Action.CONFIRM else control.enabled,
            )
            for control in scene.controls
        )
        return scene._replace(
            drawing=(scene.drawing, layer(self._grid, "guide", shadow), live_beacon(ring)),
            status=status,
            controls=tuple(controls),
        )
