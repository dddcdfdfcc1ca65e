"""Tracing the visitors' route, or the spy's."""

from functools import lru_cache

from markupsafe import Markup

from dinoland.advice.forecast import Forecast, is_out_of_reach
from dinoland.match.plot import Task, Turn
from dinoland.match.record import Walk
from dinoland.match.replay import Match
from dinoland.pictures.geometry import middle
from dinoland.pictures.layers import (
    layer,
    live_beacon,
    live_cheers,
    live_enclosures,
    live_ground,
    live_landmark,
    live_walk,
)
from dinoland.pictures.marks import cross, frames, rubble
from dinoland.pictures.markup import Child, classes, join, part, tag
from dinoland.pictures.trail import trail
from dinoland.rules.grid import Cell, cell_name, parse_cell
from dinoland.rules.park import Park
from dinoland.rules.route import Route, can_reach_exit, score, sightings, step_fault, turned_round
from dinoland.rules.sheet import ROUNDS
from dinoland.rules.wishes import Wish, hearts
from dinoland.ui.actions import Action
from dinoland.ui.context import Context
from dinoland.ui.events import Event, Pointer, Press
from dinoland.ui.play.gestures.tracing import Tracing
from dinoland.ui.play.jobs import Foresee, GoodStep
from dinoland.ui.play.sounds import voice_of
from dinoland.ui.play.stage import PENCIL_KEYS, Control, Outcome, PlayAction, Scene, Signal, Stage, Status, Traced
from dinoland.ui.widgets.meter import Reading, score_reading
from dinoland.ui.widgets.tray import legend, tally
from dinoland.ui.widgets.wishes import WishState, along, wish_row
from dinoland.words.names import owner_name
from dinoland.words.spoken import describe_gate, describe_step


@lru_cache(maxsize=2)
def _wish_states(wishes: tuple[Wish, ...], park: Park, route: Route, goal: Forecast | None) -> tuple[WishState, ...]:
    return tuple(state._replace(lost=is_out_of_reach(state.wish, park, goal)) for state in along(wishes, park, route))


class Walking(Stage):
    phase = "route"
    keys = PENCIL_KEYS | {Action.HINT}
    turn: Turn

    def __init__(self, context: Context, match: Match, turn: Turn, trail: Route = (), *, aided: bool = False) -> None:
        super().__init__(context)
        park = match.plots[turn.owner].park
        assert park
        self.turn, self.built, self.owner = turn, park, match.record.seats[turn.owner]
        self.spying = turn.task == Task.WALK_BACK
        self.park = turned_round(park) if self.spying else park
        self.tracing = self._unpressed = Tracing.begin(self.park, trail)
        self._job = Foresee(self.park, match.record.setup.variants) if aided else None

    def forecasts(self) -> tuple[Foresee, ...]:
        return (self._job,) if self._job else ()

    @property
    def goal(self) -> Forecast | None:
        return self.context.jobs.answer(self._job) if self._job else None

    def _goal_spoken(self) -> str:
        goal = self.goal
        return self.say("game.goal" if goal.exact else "game.goal-least", n=goal.score) if goal and goal.score else ""

    def forecast_spoken(self, job: object) -> str:
        return self._goal_spoken() if job == self._job else ""

    @property
    def route(self) -> Route:
        return self.tracing.route

    def on_view(self) -> tuple[Park, Route]:
        return self.built, self.route

    def cursor(self) -> Cell:
        return self.route[-1]

    def update(self, event: Event) -> Outcome:
        before, wished = self.tracing, self.wishes()
        match event:
            case Pointer("void"):
                self.tracing = self._unpressed
            case Pointer(kind):
                self._unpressed = before if kind == "down" else self._unpressed
                self.tracing = before.point(event)
            case Press(Action.MOVE, side):
                self.tracing = before.step(side)
            case Press(Action.TAP, cell):
                self.tracing = before.tap(parse_cell(cell))
            case Press(Action.STEP_BACK):
                self.tracing = before.back()
            case Press(PlayAction.CLEAR):
                self.tracing = Tracing.begin(self.park)
            case Press(Action.CONFIRM):
                return Walk(self.route) if before.arrived else Signal.STUCK
        if self.route == before.route:
            return Signal.MOVED if self.tracing.refused != before.refused else None
        self.tip = None
        if new := [seen for seen in sightings(self.park, self.route) if seen.step >= len(before.route)]:
            self.context.sound(voice_of(self.park, new[-1]))
        if granted := [new for old, new in zip(wished, self.wishes(), strict=True) if new.granted and not old.granted]:
            self.context.sound("cheer")
            self.context.announce(*(state.words(self.say) for state in granted))
        return Traced(self.route)

    def wishes(self) -> tuple[WishState, ...]:
        return _wish_states(self.scenery.wishes, self.park, self.route, self.goal)

    def hint(self) -> GoodStep:
        return GoodStep(self.park, self.route)

    def task(self) -> str:
        if self.spying:
            own = self.turn.owner == self.turn.actor
            return self.say("game.trace-own-spy" if own else "game.trace-spy", owner=owner_name(self.say, self.owner))
        return self.say("game.trace" if len(self.park.placements) == ROUNDS else "game.trace-five")

    def _arrival(self) -> str:
        if not (self.goal and self.goal.exact):
            return self.say("game.arrived")
        short = (self.goal.score or 0) - score(self.park, self.route)
        wishes = self.scenery.wishes
        if short and (won := hearts(wishes, self.park, self.route)) > hearts(wishes, self.park, self.goal.route):
            return self.say("game.arrived-hearts", n=won)
        return self.say("game.arrived-short", n=short) if short else self.say("game.arrived-best")

    def _reading(self) -> Reading:
        walked, goal = score(self.park, self.route), self.goal
        reading = score_reading(self.say, walked)
        if not goal:
            return reading
        best = max(goal.score or 0, walked)
        figure = self.say("game.score-of" if goal.exact else "game.score-of-least", n=walked, best=best)
        return reading._replace(figure=figure, towards=best)

    def status(self) -> Status:
        if tip := self.tip:
            return Status(self.say(f"hint.{tip.why}", cell=cell_name(tip.cell), n=tip.points), "good")
        if self.tracing.arrived:
            return Status(self._arrival(), "good")
        if not can_reach_exit(self.park, self.route):
            return Status(self.say("game.dead-end"), "wrong")
        if self.tracing.fault:
            return Status(self.say(f"refusal.{self.tracing.fault}"), "careful")
        return Status(self.task())

    def spoken(self) -> str:
        text, tone = self.status()
        return describe_step(self.say, self.park, self.route, text if tone else "")

    def introduction(self) -> str:
        goal = describe_gate(self.say, self.park.gates.exit, entrance=self.spying)
        return self.say.sentences(self.task(), self._goal_spoken(), goal, self.spoken())

    def _goals(self) -> Child:
        # The gates' arrows point the visitors' way, so the spy's goal needs a mark of its own.
        return frames((self.park.gates.exit.cell,), "wanted") if self.spying and not self.tracing.arrived else None

    def _marks(self) -> Markup:
        park, route, refused = self.park, self.route, self.tracing.refused
        if not can_reach_exit(park, route):
            x, y = middle(route[-1])
            return join(frames(route[-1:], "wrong"), cross((x + 26, y - 26)))
        onward = tuple(cell for cell in park.sheet.grid.neighbours(route[-1]) if not step_fault(park, route, cell))
        return join(
            frames(onward, "open"), frames((refused,), "wrong") if refused and park.sheet.grid.holds(refused) else None
        )

    def _tally(self) -> Markup:
        return tag(
            "div",
            wish_row(self.say, self.wishes()),
            legend(self.say),
            part(tally(sightings(self.park, self.route))),
            class_="tray sums",
        )

    def view(self) -> Scene:
        say, park, route = self.say, self.park, self.route
        grid, in_view = park.sheet.grid, self.goal and self.goal.in_view
        drawing = (
            live_ground(self.built, self.scenery, hooks=True),
            layer(grid, "under", trail(park, route, classes(spied=self.spying))),
            live_landmark(self.scenery.landmark, park),
            live_enclosures(self.built, self.scenery, hooks=True, in_view=in_view, greeted=(park, route)),
            layer(grid, "over", rubble(tuple(park.layout.broken)), self._marks(), self._goals()),
            live_walk(park, route, route, spy=self.spying),
            live_cheers(self.scenery.wishes, park, route),
            live_beacon(self.tip.cell if self.tip else None),
        )
        return Scene(
            say("game.spy-route" if self.spying else "game.route"),
            self.turn.actor,
            drawing,
            status=self.status(),
            panel=self._tally(),
            controls=(
                Control(Action.STEP_BACK, say("game.step-back"), "back", "stacked", len(route) > 1),
                Control(PlayAction.CLEAR, say("game.clear"), "again", "stacked", len(route) > 1),
                Control(Action.CONFIRM, say("game.finish"), "check", "primary", self.tracing.arrived),
            ),
            reading=self._reading(),
        )
