"""Placing one round's enclosure."""

from typing import Any

from dinoland.advice.forecast import Forecast, is_out_of_reach
from dinoland.advice.hints import Tip, places
from dinoland.match.plot import Turn
from dinoland.match.replay import Match
from dinoland.pictures.land import centre_stars
from dinoland.pictures.layers import layer, live_enclosures, live_ground, live_halo, live_held, live_landmark, live_walk
from dinoland.pictures.marks import faults, frames, glow, rubble
from dinoland.pictures.markup import Child, classes
from dinoland.records.codes.first_move import first_move_code
from dinoland.rules.grid import Cell, parse_cell
from dinoland.rules.park import Park, Placement, enclosure, possible_faces
from dinoland.rules.route import Route
from dinoland.rules.sheet import ROUNDS
from dinoland.ui.actions import Action
from dinoland.ui.context import Context
from dinoland.ui.events import Event, Held, Job, JobDone, Pointer, Press
from dinoland.ui.play.gestures.placing import Placing
from dinoland.ui.play.jobs import Foresee, GoodPlace, Survey
from dinoland.ui.play.preview import Outlook, fault_marks, forecast_marks, preview
from dinoland.ui.play.remarks import Remarks, footprints_spoken, forecast_reading, the_sum
from dinoland.ui.play.stage import PENCIL_KEYS, Control, Outcome, Question, Scene, Signal, Stage, Status
from dinoland.ui.play.stroll import Stroll
from dinoland.ui.widgets.meter import score_reading
from dinoland.ui.widgets.tray import find_button, tray
from dinoland.ui.widgets.wishes import WishState
from dinoland.words.names import owner_name, species_name
from dinoland.words.spoken import describe_shape

_COACHED_ROUNDS = 2  # in which a first game spells the sum out


class Building(Stage):
    phase = "build"
    keys = PENCIL_KEYS | {Action.TURN, Action.MIRROR, Action.FIND_PLACE, Action.HINT, Action.READ_COMING}
    turn: Turn
    knows_the_draw = False  # whether `coming` is the rest of it, in order

    def __init__(
        self,
        context: Context,
        match: Match,
        turn: Turn,
        placing: Placing,
        *,
        aided: bool = False,
        coached: bool = False,
    ) -> None:
        """It is `aided` by the forecast, and `coached` in a player's first game."""
        super().__init__(context)
        park = match.plots[turn.owner].park
        assert park
        self.match, self.turn, self.park, self.aided, self.coached = match, turn, park, aided, coached
        self.round = len(park.placements) + 1
        self.coming = possible_faces((*(built.face for built in park.placements), placing.face))
        self.doomed = not match.rules.has_safe_place(park, placing.face)
        self._explains = coached and aided and self.round <= _COACHED_ROUNDS
        self._stroll = Stroll(context, wanted=self._explains)
        self._unpressed = placing
        self._found: set[Placement] = set()  # by Find a place, since it last started again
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
        self._look_out()

    def _surveyed(self) -> Forecast | None:
        known = self.context.jobs.answer(self._surveys[0])
        return known.get(self.placement) if known and self.placement else None

    def _look_out(self) -> None:
        answer, then = self.context.jobs.answer, self._then
        self.outlook = Outlook(self.park, then.park if then else None)
        if self.aided:
            self.outlook = self.outlook._replace(
                now=answer(self._now), then=(self._surveyed() or answer(then)) if then else None
            )
        scores = self.outlook.forecast and self.outlook.forecast.score
        self._stroll.follow(self.outlook.park, self.outlook.route if scores and not self.preview.fault else ())

    def forecasts(self) -> tuple[Job[Any], ...]:
        """The park as it is, then with the enclosure where it lies, and then wherever the player may try it next."""
        held = [self._then] if self._then and not self._surveyed() else []
        return (self._now, *held, *self._surveys) if self.aided else ()

    def forecast_spoken(self, job: object) -> str:
        is_news = self.outlook.then and self.placing.put_down and job == self._then
        return self._remarks(self.placement).news() if self.placement and is_news else ""

    def on_view(self) -> tuple[Park, Route]:
        return self.park, ()

    def cursor(self) -> Cell | None:
        return self.placing.cursor

    def update(self, event: Event) -> Outcome:
        before, sheet = self.placing, self.park.sheet
        match event:
            case JobDone():
                self._look_out()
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
            case Press(Action.FIND_PLACE):
                self._find_place()
            case Press(Action.STEP_BACK) if before.placement:
                self._hold(before.lift())
            case Press(Action.STEP_BACK):
                return Signal.UNDO
            case Press(Action.CONFIRM):
                return self._confirm()
            case Press(Action.READ_COMING):
                self.context.announce(self._coming_names(), *(describe_shape(self.say, sheet, f) for f in self.coming))
        return self.placing if self.placing.appearance != before.appearance else None

    def _find_place(self) -> None:
        found = [one for one in places(self.park, self.placing.face, self.match.rules) if one != self.placement]
        self._found = self._found if set(found) - self._found else set()
        if placement := next((one for one in found if one not in self._found), None):
            self._found.add(placement)
            self._hold(self.placing.put(placement))
        else:
            self.context.flash(self.say("game.only-place"))

    def _confirm(self) -> Outcome:
        placement, preview = self.placement, self.preview
        if not placement or preview.fault:
            return Signal.STUCK
        if preview.cuts_off:
            way_out = "game.not-yet" if self.doomed else "game.move-it"
            return Question("game.ask-cut-off", "game.build-anyway", way_out, Action.CONFIRM, placement)
        return placement

    def hint(self) -> GoodPlace | None:
        return None if self.doomed else GoodPlace(self.park, self.placing.face, self.match.record.setup.variants)

    def follow(self, tip: Tip) -> Outcome:
        self.tip = tip
        self._hold(self.placing.put(Placement(self.placing.face, *tip[2:])))
        return self.placing

    @property
    def _hinted(self) -> Placement | None:
        return Placement(self.placing.face, *self.tip[2:]) if self.tip else None

    def _prompt(self) -> str:
        say, name = self.say, species_name(self.say, self.park.sheet, self.placing.face)
        if self.doomed:
            return say("game.every-place-cuts-off", name=name)
        if self.turn.owner != self.turn.actor and self.round == 1:
            return say("game.place-for", name=name, owner=owner_name(say, self.match.record.seats[self.turn.owner]))
        if self.coached and self.round == ROUNDS - 1:
            return say("game.place-fifth", name=name)
        if self.aided and self.round == ROUNDS:
            return say("game.place-last", name=name)
        return say("game.place" if self.round > 1 else "game.place-first", name=name)

    def wishes(self) -> tuple[WishState, ...]:
        park, forecast, first = self.outlook.park, self.outlook.forecast, self.match.record.setup.deal.faces[0]
        return tuple(WishState(one, first, None, is_out_of_reach(one, park, forecast)) for one in self.scenery.wishes)

    def _remarks(self, placement: Placement) -> Remarks:
        say, tip, doom = self.say, self.tip, self._prompt() if self.doomed else ""
        hint = say(f"hint.{tip.why}", n=tip.points) if tip and placement == self._hinted else ""
        return Remarks(say, placement, self.preview, self.outlook, self.coming, self.scenery.landmark, doom, hint)

    def status(self) -> Status:
        outlook, walked = self.outlook, self._stroll.walked
        adds_up = walked or (self._explains and outlook.change > 0)
        sum_so_far = the_sum(self.say, outlook, walked or outlook.route) if adds_up else ""
        if self.placement:
            return self._remarks(self.placement).status(sum_so_far)
        return Status(sum_so_far, "good") if sum_so_far else Status(self._prompt(), "wrong" if self.doomed else "")

    def _coming_names(self) -> str:
        names = self.say.series(species_name(self.say, self.park.sheet, face) for face in self.coming)
        return self.say("game.next-names" if self.knows_the_draw else "game.coming-names", names=names) if names else ""

    def spoken(self) -> str:
        if self.placement:
            return self._remarks(self.placement).spoken()
        return describe_shape(self.say, self.park.sheet, *self.placing[1:4])

    def walk_spoken(self) -> str:
        return footprints_spoken(self.say, self.outlook) if self.round < ROUNDS else ""

    def introduction(self) -> str:
        say, now = self.say, self.outlook.now
        aim = say("game.aim") if self.coached and self.round == 1 else ""
        opening = say("game.round-spoken", n=self.round, face=self.placing.face)
        so_far = say("game.walk-now", n=now.score) if now and now.score else ""
        news = self._prompt() if not self.placement and (self.doomed or self.coached) else ""
        wishes = (state.words(say) for state in self.wishes() if self.round == 1)
        return say.sentences(aim, opening, *wishes, news, so_far, self.spoken(), self._coming_names())

    def _marks(self) -> Child:
        preview, hinted = self.preview, self._hinted
        left_behind = sorted(enclosure(self.park.sheet, hinted).cells) if hinted and hinted != self.placement else ()
        return (
            rubble(tuple(self.park.layout.broken)),
            frames(tuple(left_behind), "open"),
            glow(preview.breaks, "careful"),
            faults(tuple(gate.cell for gate in self.park.gates)) if preview.cuts_off else None,
            fault_marks(preview.fault) if preview.fault else None,
        )

    def _landmark_in_hand(self) -> frozenset[Cell]:
        wish, placement = self.scenery.landmark, self.placement
        return (
            enclosure(self.park.sheet, placement).cells.intersection(wish.cells) if wish and placement else frozenset()
        )

    def _layers(self) -> Child:
        sheet, placement, preview, (_, _, now, then) = self.park.sheet, self.placement, self.preview, self.outlook
        # More building never brings a fence back into view, so what is known of the park still holds.
        in_view = (known := then or now) and known.in_view
        style = classes(illegal=preview.fault, ruined=self.round - 1 in preview.ruins, hovering=self.placing.hovering)
        stars, walked = centre_stars(sheet.centre) if self.round == 1 and not then else None, self._stroll.walked
        return (
            live_ground(self.park, self.scenery, hooks=True),
            live_landmark(self.scenery.landmark, self.park, self._landmark_in_hand()),
            live_halo(sheet, placement, classes(illegal=preview.fault)),
            layer(
                sheet.grid, "under", forecast_marks(self.outlook, walk=self.round < ROUNDS, walked=len(walked)), stars
            ),
            live_enclosures(self.park, self.scenery, hooks=True, doomed=preview.ruins, in_view=in_view),
            live_held(sheet, placement, style, self.scenery, then and then.in_view),
            layer(sheet.grid, "over", self._marks()),
            live_walk(self.outlook.park, walked, walked) if self._explains else None,
        )

    def view(self) -> Scene:
        say, sheet, placing, preview = self.say, self.park.sheet, self.placing, self.preview
        known, held = self.outlook.then or self.outlook.now, Placement(placing.face, (0, 0), *placing[2:4])
        no_room = known.no_room if known else frozenset()
        return Scene(
            say("game.round", n=self.round),
            self.turn.actor,
            self._layers(),
            status=self.status(),
            aside=find_button(say, stuck=bool(preview.fault or preview.cuts_off) and not self.doomed),
            panel=tray(say, sheet, held, self.coming, self.round, no_room, self.scenery, sure=self.knows_the_draw),
            controls=(
                Control(Action.TURN, say("game.turn"), "turn", "stacked"),
                Control(Action.MIRROR, say("game.mirror"), "mirror", "stacked", sheet.may_mirror),
                Control(Action.CONFIRM, say("game.build"), "check", "primary", bool(self._then)),
            ),
            reading=forecast_reading(say, self.outlook) if self.aided else score_reading(say, 0, style="building"),
            untouched=not placing.put_down,
        )
