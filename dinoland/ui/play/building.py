"""Placing one round's enclosure."""

from functools import lru_cache
from typing import Any, NamedTuple

from markupsafe import Markup

from dinoland.advice.forecast import Forecast
from dinoland.match.plot import Turn
from dinoland.match.referee import Rules
from dinoland.match.replay import Match
from dinoland.pictures.land import centre_stars
from dinoland.pictures.layers import layer, live_enclosures, live_ground, live_halo, live_held
from dinoland.pictures.marks import faults, frames, glow, rubble
from dinoland.pictures.markup import Child, classes
from dinoland.records.codes.first_move import first_move_code
from dinoland.rules.grid import Cell, Edge, parse_cell
from dinoland.rules.park import Fault, Park, Placement, cuts_gates_off, placement_fault, possible_faces
from dinoland.rules.route import Route
from dinoland.ui.actions import Action
from dinoland.ui.context import Context
from dinoland.ui.events import Event, Held, Job, Pointer, Press
from dinoland.ui.play.gestures.placing import Placing
from dinoland.ui.play.jobs import Foresee, GoodPlace, Survey
from dinoland.ui.play.stage import (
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
from dinoland.ui.widgets.meter import Reading, score_reading
from dinoland.ui.widgets.tray import tray
from dinoland.words.names import owner_name, species_name
from dinoland.words.spoken import describe_held, describe_shape

_MOST_NAMED = 2  # dinosaurs, in the status line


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


def fault_marks(fault: Fault) -> Markup:
    return frames(fault.cells, "wanted") if fault.code == "off-centre" else faults(fault.cells, fault.edges)


class Building(Stage):
    phase = "build"
    keys = PENCIL_KEYS | {Action.TURN, Action.MIRROR, Action.HINT, Action.READ_COMING}
    turn: Turn

    def __init__(self, context: Context, match: Match, turn: Turn, placing: Placing, *, aided: bool = False) -> None:
        super().__init__(context)
        self.aided = aided
        park = match.plots[turn.owner].park
        assert park
        self.match, self.turn, self.park = match, turn, park
        self.round = len(park.placements) + 1
        self.coming = possible_faces((*(built.face for built in park.placements), placing.face))
        self.doomed = not match.rules.has_safe_place(park, placing.face)
        self._unpressed = placing
        self._hold(placing)

    def _hold(self, placing: Placing) -> None:
        self.placing, self.placement = placing, placing.placement
        self.preview = preview(self.park, self.placement, self.match.rules)
        self._now = Foresee(self.park, variants := self.match.record.setup.variants)
        is_legal = self.placement and not self.preview.fault
        self._then = (
            Foresee(self.park.with_placement(self.placement), variants) if self.placement and is_legal else None
        )
        ways = (Placement(one.face, (0, 0), one.turns, one.mirrored) for one in (placing, placing.turn()))
        self._surveys = [Survey(self.park, variants, way) for way in ways]

    def _surveyed(self) -> Forecast | None:
        known = self.context.jobs.answer(self._surveys[0])
        return known.get(self.placement) if known and self.placement else None

    def forecasts(self) -> tuple[Job[Any], ...]:
        """The park as it is, then with the enclosure where it lies, and then wherever the player may try it next."""
        held = [self._then] if self._then and not self._surveyed() else []
        return (self._now, *held, *self._surveys) if self.aided else ()

    def _outlook(self) -> tuple[Forecast | None, Forecast | None]:
        """Without the enclosure in hand and with it, each once it is known."""
        if not self.aided:
            return None, None
        answer = self.context.jobs.answer
        return answer(self._now), (self._surveyed() or answer(self._then)) if self._then else None

    def forecast_spoken(self, job: object) -> str:
        _, then = self._outlook()
        news = then and self.placing.put_down and job == self._then
        return self.say.sentences(self._danger(then), self._worth()) if news else ""

    def on_view(self) -> tuple[Park, Route]:
        return self.park, ()

    def cursor(self) -> Cell | None:
        return self.placing.cursor

    def update(self, event: Event) -> Outcome:
        before, sheet = self.placing, self.park.sheet
        match event:
            case Pointer("void"):
                self._hold(self._unpressed)
            case Pointer(kind):
                self._unpressed = before if kind == "down" else self._unpressed
                self._hold(before.point(event))
            case Held(deal, turns, mirrored, middle):
                if self.round == 1 and deal == first_move_code(self.match.record.setup):
                    self._hold(Placing(sheet, before.face, turns, mirrored, middle, put_down=bool(middle)))
            case Press(Action.MOVE, side):
                self._hold(before.nudge(side))
            case Press(Action.TAP, cell):
                self._hold(before.tap(parse_cell(cell) if cell else sheet.centre[0]))
            case Press(Action.TURN):
                self._hold(before.turn())
            case Press(Action.MIRROR) if sheet.may_mirror:
                self._hold(before.mirror())
            case Press(Action.MIRROR):
                self.context.flash(self.say("refusal.mirrored"))
            case Press(Action.STEP_BACK) if before.placement:
                self._hold(before.lift())
            case Press(Action.STEP_BACK):
                return Signal.UNDO
            case Press(Action.CONFIRM):
                return self._confirm()
            case Press(Action.READ_COMING):
                self.context.announce(self._coming_names(), *(describe_shape(self.say, sheet, f) for f in self.coming))
        return self.placing if self.placing.appearance != before.appearance else None

    def _confirm(self) -> Outcome:
        placement, preview = self.placement, self.preview
        if not placement or preview.fault:
            return Signal.STUCK
        if preview.cuts_off:
            return Question("game.ask-cut-off", "game.build-anyway", "game.move-it", Action.CONFIRM, placement)
        return placement

    def hint(self) -> Hint[Placement]:
        def show(placement: Placement) -> str:
            self._hold(self.placing.put(placement))
            return self.say("game.hint-placed")

        return Hint(GoodPlace(self.park, self.placing.face, self.match.record.setup.variants), show)

    def _name(self, face: int) -> str:
        return species_name(self.say, self.park.sheet, face)

    def _prompt(self) -> str:
        for_another = self.turn.owner != self.turn.actor
        prompt = "game.place" if self.round > 1 else "game.place-for" if for_another else "game.place-first"
        owner = owner_name(self.say, self.match.record.seats[self.turn.owner])
        return self.say(prompt, name=self._name(self.placing.face), owner=owner)

    def _danger(self, forecast: Forecast | None) -> str:
        faces = [face for face in self.coming if forecast and face in forecast.no_room]
        if len(faces) > _MOST_NAMED:
            return self.say("game.no-room-for-many", n=len(faces))
        if len(faces) == _MOST_NAMED:
            return self.say("game.no-room-for-two", name=self._name(faces[0]), other=self._name(faces[1]))
        return self.say("game.no-room-for", name=self._name(faces[0])) if faces else ""

    def _worth(self) -> str:
        now, then = self._outlook()
        if not (now and then) or now.score is None or then.score is None:
            return ""
        if not (now.exact and then.exact):
            return self.say("game.walk-at-least", n=then.score)
        change = then.score - now.score
        return self.say(
            "game.walk-rises" if change > 0 else "game.walk-falls" if change else "game.walk-stays", n=then.score
        )

    def _fit(self) -> Status:
        """What the rules alone say."""
        say, placement, preview = self.say, self.placement, self.preview
        if self.doomed and not preview.fault:
            return Status(say("game.every-place-cuts-off", name=self._name(self.placing.face)), "wrong")
        if not placement:
            return Status(self._prompt())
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

    def status(self) -> Status:
        fit, (now, then) = self._fit(), self._outlook()
        if fit.tone != "good" or not self.aided:
            return fit
        if now and then and then.no_room - now.no_room & {*self.coming}:
            return Status(self._danger(then), "careful")
        rises = now and then and (then.score or 0) > (now.score or 0)
        return Status(self._worth() or fit.text, "good" if rises else "")

    def _reading(self) -> Reading:
        say, (now, then), previewing = self.say, self._outlook(), bool(self._then)
        if not self.aided:
            return score_reading(say, 0)
        first, second = ("…" if not one else "✕" if one.score is None else str(one.score) for one in (now, then))
        exact = all(one.exact for one in (now, then) if one)
        return Reading(
            say("game.best-walk" if exact else "game.best-walk-least"),
            f"{first} → {second}" if previewing else first,
            0,
            at=(now.score or 0) if now else 0,
            towards=(then.score or 0) if then else None,
            forecast=then.score if then and then.exact else None,
            style="foreseen",
        )

    def _coming_names(self) -> str:
        names = self.say.series(map(self._name, self.coming))
        return self.say("game.coming-names", names=names) if names else ""

    def spoken(self, hint: str = "") -> str:
        sheet, (_, face, turns, mirrored, *_) = self.park.sheet, self.placing
        if placement := self.placement:
            verdict = self.say.sentences(hint, self._fit().text, self._danger(self._outlook()[1]), self._worth())
            return describe_held(self.say, sheet, placement, verdict)
        return describe_shape(self.say, sheet, face, turns, mirrored)

    def introduction(self) -> str:
        opening = self.say("game.round-spoken", n=self.round, face=self.placing.face)
        now, _ = self._outlook()
        so_far = self.say("game.walk-now", n=now.score) if now and now.score else ""
        doom = self._fit().text if self.doomed and not self.placement else ""
        return self.say.sentences(opening, doom, so_far, self.spoken(), self._coming_names())

    def _marks(self) -> Child:
        preview = self.preview
        return (
            rubble(tuple(self.park.layout.broken)),
            glow(preview.breaks, "careful"),
            faults(tuple(gate.cell for gate in self.park.gates)) if preview.cuts_off else None,
            fault_marks(preview.fault) if preview.fault else None,
        )

    def _layers(self) -> Child:
        sheet, placement, preview, (now, then) = self.park.sheet, self.placement, self.preview, self._outlook()
        # More building never brings a fence back into view, so what is known of the park still holds.
        in_view = (known := then or now) and known.in_view
        style = classes(illegal=preview.fault, ruined=self.round - 1 in preview.ruins, hovering=self.placing.hovering)
        return (
            live_ground(self.park, self.scenery, hooks=True),
            layer(sheet.grid, "under", centre_stars(sheet.centre) if self.round == 1 else None),
            live_halo(sheet, placement, classes(illegal=preview.fault)),
            live_enclosures(self.park, self.scenery, hooks=True, doomed=preview.ruins, in_view=in_view),
            live_held(sheet, placement, style, self.scenery, then and then.in_view),
            layer(sheet.grid, "over", self._marks()),
        )

    def view(self) -> Scene:
        say, sheet, placing, preview = self.say, self.park.sheet, self.placing, self.preview
        now, then = self._outlook()
        known, held = then or now, Placement(placing.face, (0, 0), placing.turns, placing.mirrored)
        return Scene(
            say("game.round", n=self.round),
            self.turn.actor,
            self._layers(),
            status=self.status(),
            panel=tray(
                say, sheet, held, self.coming, self.round, known.no_room if known else frozenset(), self.scenery
            ),
            controls=(
                Control(Action.TURN, say("game.turn"), "turn", "stacked"),
                Control(Action.MIRROR, say("game.mirror"), "mirror", "stacked", sheet.may_mirror),
                Control(
                    Action.CONFIRM, say("game.build"), "check", "primary", bool(self.placement and not preview.fault)
                ),
            ),
            reading=self._reading(),
            untouched=not placing.put_down,
        )
