"""A finished game, round by round and then the route, beside what would have been better."""

from enum import auto
from typing import NamedTuple

from markupsafe import Markup

from dinoland.advice.review.reasons import missed_sightings
from dinoland.advice.review.rounds import RoundReview, biggest_lesson, review
from dinoland.advice.route.best import Best
from dinoland.advice.thinking import Thinking
from dinoland.match.record import Move, Record
from dinoland.match.replay import replay
from dinoland.match.standings import results
from dinoland.pictures.board import layers, park_picture, picture
from dinoland.pictures.charts import Point, line_chart
from dinoland.pictures.enclosure import enclosure_picture
from dinoland.pictures.marks import frames, glow, halo
from dinoland.pictures.markup import Child, classes, tag
from dinoland.pictures.scenery import Scenery
from dinoland.pictures.trail import sighting_marks, trail, walked
from dinoland.records.stored.store import game_key
from dinoland.rules.grid import cell_name
from dinoland.rules.park import Placement
from dinoland.rules.refusal import Refusal
from dinoland.rules.sheet import ROUNDS
from dinoland.ui.actions import Action, Actions
from dinoland.ui.context import Context
from dinoland.ui.events import Event, JobDone, Press
from dinoland.ui.game.end.best_route import RouteSearch
from dinoland.ui.game.game import game_address, seat_for, start
from dinoland.ui.game.opening import allowed
from dinoland.ui.screen import Parameters, Screen
from dinoland.ui.values import distinct
from dinoland.ui.widgets.controls import button, job_progress, row
from dinoland.ui.widgets.frames import board_frame, minus, top_bar
from dinoland.words.names import deal_name, loss_reason, species_name, with_labels
from dinoland.words.spoken import describe_park, describe_place


@distinct
class ReviewRounds(NamedTuple):
    record: Record
    owner: int

    def run(self) -> Thinking[tuple[RoundReview, ...]]:
        match = replay(self.record)
        plot = match.plots[self.owner]
        assert plot.park
        return review(plot.park, match.rules, match.stranded_face(self.owner))


class ReviewAction(Actions):
    RETRY = auto()


class Review(Screen):
    phase = "review"
    keys = frozenset({Action.MOVE})

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        key = game_key(parameters["review"])
        saved = allowed(context, context.store.load(key))
        if not (finished := results(saved.record)):
            raise Refusal("unfinished")
        self.key = key
        self.result = next(
            (one for one in finished if str(one.owner) == parameters.get("seat")),
            finished[saved.mine[0] if saved.mine else 0],
        )
        self._owner = context.store.people.players_in(saved).get(self.result.owner)
        assert self.result.plot.park
        self.park = self.result.plot.park
        route = self.result.plot.route
        self.best_route = RouteSearch(context.jobs, self.park, route) if route else None
        self.job = ReviewRounds(saved.record, self.result.owner)
        self.step = 0
        self.lesson: int | None = None  # the step that it opened on, if anything could have been better
        context.jobs.ask(self.job)

    @property
    def rounds(self) -> tuple[RoundReview, ...] | None:
        return self.context.jobs.answer(self.job)

    @property
    def round(self) -> RoundReview | None:
        """The round on view, or None for the route."""
        rounds = self.rounds or ()
        return rounds[self.step] if self.step < len(rounds) else None

    @property
    def last_step(self) -> int:
        return max(0, len(self.rounds or ()) - (not self.best_route))

    @property
    def _scenery(self) -> Scenery:
        return self.context.wardrobe.scenery(self.result.record.setup, self._owner)

    def update(self, event: Event) -> None:
        match event:
            case JobDone(ReviewRounds()) if self.rounds is not None:
                missed = self.best_route.best.score - self.result.plot.own_score if self.best_route else None
                self.step = biggest_lesson(self.rounds, missed)
                self.lesson = self.step if (self.round.reason if self.round else missed) else None
                self.context.announce(self._heading(), self._judgement())
            case Press(Action.MOVE, side) if self.rounds is not None:
                self.step = max(0, min(self.step + (1 if side in "es" else -1), self.last_step))
                self.context.announce(self._heading(), self._judgement())
            case Press(ReviewAction.RETRY):
                self._retry()

    def _retry(self) -> None:
        setup, built = self.result.record.setup, self.round.round - 1 if self.round else len(self.park.placements)
        gates: tuple[Move, ...] = (self.park.gates,) if replay(self.result.record).rules.inherited else ()
        seat = seat_for(self.context, setup)._replace(moves=(*gates, *self.park.placements[:built]))
        start(self.context, setup, [seat._replace(practice=True)])

    def _heading(self) -> str:
        return self.say("review.round", n=self.round.round) if self.round else self.say("review.route")

    def _judgement(self) -> str:
        say, entry, match = self.say, self.round, replay(self.result.record)
        if not entry:
            return self._route_judgement()
        if not entry.reason:
            if not entry.walks[0]:
                return loss_reason(say, match, self.result.owner)
            if entry.exact and entry.round == ROUNDS:
                return say("review.good-last")
            return say("review.good-exact" if entry.exact else "review.good-estimate", n=minus(round(entry.expected)))
        name = species_name(say, self.park.sheet, entry.reason.face) if entry.reason.face else ""
        reason, gain = (
            say(f"reason.{entry.reason.kind}", name=name),
            round(entry.better_expected) - round(entry.expected),
        )
        if entry.fatal and entry.reason.kind == "no-room":
            came = len(self.park.placements) + (self.result.plot.loss == "no-room")
            return say.sentences(reason, say("review.it-came", n=came), say("review.shadow") if entry.better else "")
        sure = entry.exact and entry.round == ROUNDS
        return say.sentences(reason, say("review.gain-exact" if sure else "review.gain-estimate", n=max(gain, 1)))

    def _route_judgement(self) -> str:
        if not self.best_route:
            return self.say("end.kind-word")
        best, score = self.best_route.best, self.result.plot.own_score
        phrase = (
            "review.missed"
            if best.score > score
            else "review.best-walked"
            if best.exact
            else "review.nothing-better-found"
        )
        return self.say(phrase, best=best.score, score=score)

    def _figure(self, drawing: Markup, caption: str, worth: str) -> Markup:
        return tag("figure", drawing, tag("figcaption", caption, " ", tag("b", worth)))

    def _placed(self, entry: RoundReview, placement: Placement, walk: Best | None, *marks: Child) -> Markup:
        before = self.park._replace(placements=self.park.placements[: entry.round - 1])
        after, route = before.with_placement(placement), walk.route if walk else ()
        ruined = after.layout.ruined
        held = enclosure_picture(
            before.sheet, placement, classes("held", ruined=entry.round - 1 in ruined), self._scenery
        )
        ground = layers(
            before, (trail(after, route), halo(before.sheet, placement)), doomed=ruined, scenery=self._scenery
        )
        label = describe_place(self.say, before.sheet, placement)
        return picture(before.sheet.grid, ground, held, marks, walked(after, route), label=label)

    def _round_stage(self, entry: RoundReview) -> Markup:
        say, reason = self.say, entry.reason

        def figure(name: str, placement: Placement, walk: Best | None, marks: Child) -> Markup:
            drawing = self._placed(entry, placement, walk, marks)
            if not walk:
                return self._figure(drawing, name, say("common.lost"))
            return self._figure(drawing, say("review.walk-of", name=name), str(walk.score))

        if not (entry.better and reason):
            return self._placed(entry, entry.played, entry.walks[0])
        marks = frames(reason.cells, "careful"), glow(reason.edges, "careful")
        on_yours, on_better = (None, marks) if reason.kind in ("better-views", "no-room") else (marks, None)
        yours = figure(say("review.yours"), entry.played, entry.walks[0], on_yours)
        return tag("div", yours, figure(say("review.better"), entry.better, entry.walks[1], on_better), class_="pair")

    def _route_stage(self) -> Markup:
        say, park, plot = self.say, self.park, self.result.plot
        route = plot.route or ()
        own = park_picture(park, route, label=describe_park(say, park, route), scenery=self._scenery)
        if not self.best_route or (best := self.best_route.best).score <= plot.own_score:
            return own
        missed = missed_sightings(park, best.route, park, route)
        label = say(
            "review.best-cells",
            route=say.series(map(cell_name, best.route)),
            missed=say.series(cell_name(seen.cell) for seen in missed),
        )
        other = park_picture(park, best.route, sighting_marks(missed, "missed"), label=label, scenery=self._scenery)
        name = say("review.best" if best.exact else "end.best-found")
        return tag(
            "div",
            self._figure(own, say("review.yours"), str(plot.own_score)),
            self._figure(other, name, str(best.score)),
            class_="pair",
        )

    def _chart(self, rounds: tuple[RoundReview, ...]) -> Markup | None:
        say, plot = self.say, self.result.plot
        points = [
            Point(
                str(entry.round),
                entry.expected,
                entry.better_expected if entry.better_expected > entry.expected else None,
            )
            for entry in rounds
        ]
        if self.best_route:
            missed = self.best_route.best.score - plot.own_score
            final = plot.own_score + sum(extra for _, extra in plot.extras)
            points.append(Point(say("review.route-mark"), final, final + missed if missed else None))
        label = say("review.chart", scores=say.series(str(round(point.value)) for point in points))
        return (
            tag(
                "figure",
                tag("figcaption", say("review.expected"), class_="aside"),
                line_chart(points, self.step, label),
            )
            if points
            else None
        )

    def _top(self, heading: str) -> Markup:
        under = with_labels(self.say, deal_name(self.say, self.result.record.setup), self.result.seat)
        return top_bar(self.say, heading, under, back=game_address(self.key))

    def view(self) -> Markup:
        say, rounds = self.say, self.rounds
        if rounds is None:
            waiting = tag("p", say("common.thinking"), class_="question"), job_progress(self.context, self.job)
            return board_frame(
                self._top(say("end.review")),
                park_picture(self.park, label=say("game.park"), scenery=self._scenery),
                waiting,
                style=f"reviewing {self._scenery.style}",
            )
        lesson = (tag("b", say("review.biggest")), " ") if self.step == self.lesson else None
        buttons = row(
            button(Action.MOVE, say("review.previous"), "back", "bare", value="w", enabled=self.step > 0),
            button(ReviewAction.RETRY, say("review.from-here"), style="wordy"),
            button(Action.MOVE, say("review.next"), "next", "primary", value="e", enabled=self.step < self.last_step),
            style="buttons",
        )
        return board_frame(
            self._top(self._heading()),
            self._round_stage(self.round) if self.round else self._route_stage(),
            tag("p", lesson, self._judgement(), class_="judgement"),
            self._chart(rounds),
            buttons,
            style=f"reviewing {self._scenery.style}",
        )
