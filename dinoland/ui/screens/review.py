"""A finished game, round by round and then the route, beside what would have been better."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from dinoland.advice.review import Reason, RoundReview, missed_sightings
from dinoland.match.record import Move
from dinoland.match.standings import results
from dinoland.pictures.board import layers, park_picture, picture
from dinoland.pictures.charts import Point, line_chart
from dinoland.pictures.enclosure import enclosure_picture
from dinoland.pictures.marks import frames, glow, halo
from dinoland.pictures.markup import Child, classes, tag
from dinoland.pictures.trail import sighting_marks
from dinoland.records.record_code import encode
from dinoland.records.store import GAMES
from dinoland.rules.deal import TAKEOVER
from dinoland.rules.grid import cell_name
from dinoland.rules.park import Placement
from dinoland.rules.refusal import Refusal
from dinoland.ui.context import Context
from dinoland.ui.effects import Announce
from dinoland.ui.end.best_route import BestRoute
from dinoland.ui.errands import job
from dinoland.ui.events import Event, Press, Thought
from dinoland.ui.parts.controls import button, errand_progress, row
from dinoland.ui.parts.frames import board_frame, minus, top_bar
from dinoland.ui.play.game import game_address, own_seat, start
from dinoland.ui.screen import Screen
from dinoland.words import common, ending, playing
from dinoland.words import review as words
from dinoland.words.common import deal_name, species_name
from dinoland.words.spoken import describe_park, describe_place


def _tuples(value: object) -> Any:
    return tuple(map(_tuples, value)) if isinstance(value, list) else value


@lru_cache(maxsize=1)
def _read_rounds(answer: str) -> list[RoundReview]:
    """JSON has turned the worker's named tuples into lists."""
    rounds = [RoundReview(*fields) for fields in _tuples(json.loads(answer))]
    return [
        entry._replace(
            played=Placement(*entry.played),
            better=Placement(*entry.better) if entry.better else None,
            reason=Reason(*entry.reason) if entry.reason else None,
        )
        for entry in rounds
    ]


class Review(Screen):
    phase = "review"
    keys = frozenset({"move"})

    def __init__(self, context: Context, key: str) -> None:
        super().__init__(context)
        saved = context.store.load(key)
        if not (finished := results(saved.record)):
            raise Refusal("unfinished")
        self.key = key
        self.result = finished[saved.mine[0] if saved.mine else 0]
        assert self.result.plot.park
        self.park = self.result.plot.park
        self.best_route = BestRoute(context.errands, self.result) if self.result.plot.route else None
        self.job = job("review", encode(saved.record), self.result.owner)
        self.step = 0
        context.errands.ask(self.job)

    @property
    def rounds(self) -> list[RoundReview] | None:
        answer = self.context.errands.answers.get(self.job)
        return _read_rounds(answer) if answer else None

    @property
    def round(self) -> RoundReview | None:
        """The round on view, or None for the route."""
        rounds = self.rounds or []
        return rounds[self.step] if self.step < len(rounds) else None

    @property
    def last_step(self) -> int:
        return max(0, len(self.rounds or ()) - (not self.best_route))

    def handle(self, event: Event) -> None:
        if isinstance(event, Thought) and self.rounds is not None:
            self.context.do(Announce(self._judgement()))
        super().handle(event)

    def on_move(self, press: Press) -> None:
        if self.rounds is not None:
            self.step = max(0, min(self.step + (1 if press.value in "es" else -1), self.last_step))
            self.context.do(Announce(self.say.sentences(self._heading(), self._judgement())))

    def on_retry(self, _: Press) -> None:
        setup, built = self.result.record.setup, self.round.round - 1 if self.round else len(self.park.placements)
        gates: tuple[Move, ...] = (self.park.gates,) if TAKEOVER in setup.variants else ()
        seat = own_seat(self.context, setup, (*gates, *self.park.placements[:built]))
        start(self.context, setup, [seat._replace(practice=True)])

    def _heading(self) -> str:
        return self.say(words.ROUND, n=self.round.round) if self.round else self.say(words.ROUTE)

    def _judgement(self) -> str:
        say, entry = self.say, self.round
        if not entry:
            return self._route_judgement()
        if not (entry.better and entry.reason):
            return say(words.GOOD_EXACT if entry.exact else words.GOOD_ESTIMATE, n=minus(round(entry.expected)))
        name = species_name(say, self.park.sheet, entry.reason.face) if entry.reason.face else ""
        gain = f"{entry.better_expected - entry.expected:.1f}".removesuffix(".0")
        reason = say(words.REASONS[entry.reason.kind], name=name)
        return say.sentences(reason, say(words.GAIN_EXACT if entry.exact else words.GAIN_ESTIMATE, n=gain))

    def _route_judgement(self) -> str:
        if not self.best_route:
            return self.say(ending.KIND_WORD)
        best, score = self.best_route.best, self.result.plot.own_score
        phrase = words.MISSED if best.score > score else words.BEST_WALKED if best.exact else words.NOTHING_BETTER_FOUND
        return self.say(phrase, best=best.score, score=score)

    def _figure(self, drawing: Markup, caption: str, worth: str) -> Markup:
        return tag("figure", drawing, tag("figcaption", caption, " ", tag("b", worth)))

    def _placed(self, entry: RoundReview, placement: Placement, *marks: Child) -> Markup:
        before = self.park._replace(placements=self.park.placements[: entry.round - 1])
        ruined = before.with_placement(placement).layout.ruined
        held = enclosure_picture(before.sheet, placement, classes("held", ruined=entry.round - 1 in ruined))
        label = describe_place(self.say, before.sheet, placement)
        return picture(
            before.sheet.grid, layers(before, halo(before.sheet, placement), doomed=ruined), held, marks, label=label
        )

    def _round_stage(self, entry: RoundReview) -> Markup:
        if not (entry.better and entry.reason):
            return self._placed(entry, entry.played)

        def worth(value: float) -> str:
            figure = f"{value:.1f}".removesuffix(".0").replace("-", "−")
            return figure if entry.exact else self.say(words.ABOUT, n=figure)

        marks = frames(entry.reason.cells, "careful"), glow(entry.reason.edges, "careful")
        on_yours, on_better = (None, marks) if entry.reason.kind == "better-views" else (marks, None)
        yours = self._figure(self._placed(entry, entry.played, on_yours), self.say(words.YOURS), worth(entry.expected))
        better = self._figure(
            self._placed(entry, entry.better, on_better), self.say(words.BETTER), worth(entry.better_expected)
        )
        return tag("div", yours, better, class_="pair")

    def _route_stage(self) -> Markup:
        say, park, plot = self.say, self.park, self.result.plot
        route = plot.route or ()
        own = park_picture(park, route, label=describe_park(say, park, route))
        if not self.best_route or (best := self.best_route.best).score <= plot.own_score:
            return own
        missed = missed_sightings(park, route, best.route)
        label = say(
            words.BEST_CELLS,
            route=say.series(map(cell_name, best.route)),
            missed=say.series(cell_name(seen.cell) for seen in missed),
        )
        other = park_picture(park, best.route, sighting_marks(missed, "missed"), label=label)
        name = say(words.BEST if best.exact else ending.BEST_FOUND)
        return tag(
            "div",
            self._figure(own, say(words.YOURS), str(plot.own_score)),
            self._figure(other, name, str(best.score)),
            class_="pair",
        )

    def _chart(self, rounds: list[RoundReview]) -> Markup | None:
        say, plot = self.say, self.result.plot
        points = [
            Point(str(entry.round), entry.expected, entry.better_expected if entry.better else None) for entry in rounds
        ]
        if self.best_route:
            missed = self.best_route.best.score - plot.own_score
            final = plot.own_score - plot.spy_score
            points.append(Point(say(words.ROUTE_MARK), final, final + missed if missed else None))
        label = say(words.CHART, scores=say.series(str(round(point.value)) for point in points))
        return (
            tag("figure", tag("figcaption", say(words.EXPECTED), class_="aside"), line_chart(points, self.step, label))
            if points
            else None
        )

    def _top(self, heading: str) -> Markup:
        return top_bar(self.say, heading, deal_name(self.say, self.result.record.setup), back=game_address(self.key))

    def view(self) -> Markup:
        say, rounds = self.say, self.rounds
        if rounds is None:
            waiting = tag("p", say(common.THINKING), class_="question"), errand_progress(self.context, self.job)
            return board_frame(
                self._top(say(ending.REVIEW)),
                park_picture(self.park, label=say(playing.PARK)),
                waiting,
                look="reviewing",
            )
        buttons = row(
            button("move", say(words.PREVIOUS), "back", "bare", value="w", able=self.step > 0),
            button("retry", say(words.FROM_HERE), look="wordy"),
            button("move", say(words.NEXT), "next", "primary", value="e", able=self.step < self.last_step),
            look="buttons",
        )
        return board_frame(
            self._top(self._heading()),
            self._round_stage(self.round) if self.round else self._route_stage(),
            tag("p", self._judgement(), class_="judgement"),
            self._chart(rounds),
            buttons,
            look="reviewing",
        )


def open_screen(context: Context, parameters: Mapping[str, str]) -> Screen:
    return Review(context, f"{GAMES}:{parameters['review']}")
