"""Tracing the visitors' route, or the spy's."""

import json

from markupsafe import Markup

from dinoland.match.record import Walk
from dinoland.match.replay import Turn
from dinoland.pictures.board import layers
from dinoland.pictures.geometry import middle
from dinoland.pictures.marks import beacon, cross, frames
from dinoland.pictures.markup import Child, classes, join, tag
from dinoland.pictures.trail import trail, walked
from dinoland.records.record_code import encode
from dinoland.rules.grid import Cell, cell_name, parse_cell
from dinoland.rules.park import Park
from dinoland.rules.route import Route, can_reach_exit, score, sightings, step_fault, turned_round
from dinoland.rules.sheet import ROUNDS
from dinoland.ui.effects import Announce, Focus
from dinoland.ui.errands import job
from dinoland.ui.events import Event, Pointer, Press, Woke
from dinoland.ui.gestures.tracing import Tracing
from dinoland.ui.parts.controls import button
from dinoland.ui.parts.tray import legend
from dinoland.ui.play.game import Game
from dinoland.ui.play.turn_stage import Status, TurnStage
from dinoland.words import playing
from dinoland.words.refusals import REFUSALS
from dinoland.words.spoken import describe_gate, describe_step


class Walking(TurnStage):
    phase = "route"

    def __init__(self, game: Game, turn: Turn) -> None:
        super().__init__(game, turn)
        park = game.match.plots[turn.owner].park
        assert park
        self.built = park
        self.spying = turn.task == "spy"
        self.park = turned_round(park) if self.spying else park
        self.tracing = Tracing.begin(self.park, game.saved.trail)
        self.hinted_cell: Cell | None = None

    @property
    def route(self) -> Route:
        return self.tracing.route

    def park_on_view(self) -> tuple[Park, Route]:
        return self.built, self.route

    def cursor(self) -> Cell:
        return self.route[-1]

    def trace(self, tracing: Tracing) -> None:
        before, self.tracing = self.tracing, tracing
        if tracing.route != before.route:
            self.drop_hint()
            self.hinted_cell = None
            self.game.keep_trail(tracing.route)
            if new := [seen for seen in sightings(self.park, tracing.route) if seen.step >= len(before.route)]:
                self.context.sound(f"sighting-{new[-1].points}")
        if tracing[:4] != before[:4]:  # the route, or a refused step
            self.pencil_moved()

    def handle(self, event: Event) -> None:
        if isinstance(event, Woke) and self.game.saved.trail not in ((), self.route):  # drawn in another tab
            self.tracing = Tracing.begin(self.park, self.game.saved.trail)
        super().handle(event)

    def point(self, pointer: Pointer) -> None:
        self.trace(self.tracing.point(pointer))

    def on_move(self, press: Press) -> None:
        self.trace(self.tracing.step(press.value))
        self.context.do(Focus("board"))

    def on_tap(self, _: Press) -> None:
        self.trace(self.tracing.tap(self.looking_at or self.cursor()))

    def on_step_back(self, _: Press) -> None:
        self.trace(self.tracing.back())

    def on_clear(self, _: Press) -> None:
        self.trace(Tracing.begin(self.park))

    def on_confirm(self, _: Press) -> None:
        if self.tracing.arrived:
            self.game.play(self.turn.actor, Walk(self.route))
        else:
            self.context.do(Announce(self.status().text))

    def ask_for_hint(self) -> None:
        live = self.route
        while live[-1] == self.park.gates.exit.cell or not can_reach_exit(self.park, live):
            live = live[:-1]
        self.send_for_hint(
            job("route", encode(self.game.record), self.turn.owner, self.spying, " ".join(map(cell_name, live)))
        )

    def take_hint(self, answer: str) -> None:
        best = tuple(map(parse_cell, json.loads(answer)[0]))
        shared = next((step for step, cell in enumerate(self.route) if best[step] != cell), len(self.route))
        if shared < len(self.route):
            self.hinted_cell, phrase = best[shared - 1], playing.HINT_BACK
        else:
            self.hinted_cell, phrase = best[min(shared, len(best) - 1)], playing.HINT_STEP
        self.hint_text = self.say(phrase, cell=cell_name(self.hinted_cell))

    def task(self) -> str:
        if self.spying:
            own = self.turn.owner == self.turn.actor
            return self.say(playing.TRACE_OWN_SPY if own else playing.TRACE_SPY, owner=self.owner_name())
        return self.say(playing.TRACE if len(self.park.placements) == ROUNDS else playing.TRACE_FIVE)

    def status(self) -> Status:
        if self.tracing.arrived:
            return Status(self.say(playing.ARRIVED), "good")
        if not can_reach_exit(self.park, self.route):
            return Status(self.say(playing.DEAD_END), "wrong")
        if self.tracing.fault:
            return Status(self.say(REFUSALS[self.tracing.fault]), "careful")
        return Status(self.task())

    def spoken(self) -> str:
        text, tone = self.status()
        return describe_step(self.say, self.park, self.route, self.hint_text or (text if tone else ""))

    def introduction(self) -> str:
        goal = describe_gate(self.say, self.park.gates.exit, entrance=self.spying)
        return self.say.sentences(self.task(), goal, self.spoken())

    def guide(self) -> Child:
        # The gates' arrows point the visitors' way, so the spy's goal needs a mark of its own.
        goal = frames((self.park.gates.exit.cell,), "wanted") if self.spying and not self.tracing.arrived else None
        return goal, beacon(self.hinted_cell) if self.hinted_cell else None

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
        chips = (tag("b", seen.points, class_=f"worth-{seen.points}") for seen in sightings(self.park, self.route))
        return tag("div", legend(self.say), tag("p", chips, class_="tally", aria_hidden="true"), class_="tray sums")

    def view(self) -> Markup:
        say, park, route = self.say, self.park, self.route
        ground = layers(self.built, trail(park, route, classes(spied=self.spying)), hooks=True)
        figures = walked(park, route, walking=True, spy=self.spying)
        restart = button("clear", say(playing.CLEAR), "again", "stacked", able=len(route) > 1)
        return self.frame(
            say(playing.SPY_ROUTE if self.spying else playing.ROUTE),
            score(park, route),
            self.board(ground, tag("g", self._marks()), figures, self.guide()),
            self._tally(),
            self.undo_buttons(),
            button("step-back", say(playing.STEP_BACK), "back", "stacked", able=len(route) > 1),
            None if self.game.may_undo else restart,  # There is no room for it, and a tap on the entrance does as well.
            self.urged_button("confirm", say(playing.FINISH), "check", "primary", able=self.tracing.arrived),
        )
