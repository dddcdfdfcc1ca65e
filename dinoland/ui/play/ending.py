"""The end of a game: the walk, the score and its yardsticks, sharing, and the table."""

from datetime import datetime, time, timedelta

from markupsafe import Markup

from dinoland.match.record import LEVELS
from dinoland.match.standings import Result, Standing, rank, results, table
from dinoland.pictures.board import picture
from dinoland.pictures.markup import Child, classes, join, tag
from dinoland.pictures.playback import Moment, final_moment, moment_layers
from dinoland.pictures.postcard import postcard
from dinoland.pictures.tokens import icon
from dinoland.records.history import History, Statistics, statistics
from dinoland.records.inbox import deal_table, is_match
from dinoland.records.links import address
from dinoland.records.record_code import encode
from dinoland.records.store import GAMES
from dinoland.rules.park import Park
from dinoland.rules.route import Route
from dinoland.rules.seed import seed_date
from dinoland.ui.chore import Chore
from dinoland.ui.effects import After, Announce, Copy, Focus, KeepStorage, SavePicture, Share
from dinoland.ui.events import Event, Pointer, Press, Rang, Woke
from dinoland.ui.parts.controls import button, errand_progress, level_select, link_button, row
from dinoland.ui.parts.frames import board_frame, card, minus, score_badge
from dinoland.ui.parts.standings import points, result_key, standings_list, table_text
from dinoland.ui.play import showing
from dinoland.ui.play.between import loss_reason
from dinoland.ui.play.game import Game, game_address, own_seat, start
from dinoland.ui.play.sending import Sending
from dinoland.ui.play.showing import Showing
from dinoland.ui.play.yardsticks import BestRoute, rival_job, rival_result
from dinoland.words import common, ending
from dinoland.words.common import deal_name, result_line, seat_name
from dinoland.words.spoken import describe_park

_HISTORY_TIMER = "history"
_DAYS_WORTH_KEEPING = 3


class Ending(Sending):
    phase = "done"
    keys = Sending.keys | {"cancel"}

    def __init__(self, game: Game, *, fresh: bool) -> None:
        """`fresh` if the game has only just ended, so that the visitors walk."""
        super().__init__(game)
        self.seat = game.saved.mine[0] if game.saved.mine else 0
        self.alone = len(game.record.seats) == 1
        self.hidden = not game.saved.mine  # Someone else's match shows no park until asked.
        self.best_shown = False
        self.rankings: tuple[list[Standing], list[Standing]] = ([], [])
        self._read_table()
        self.other = self._first_to_compare()
        plot, errands = self.own.plot, self.context.errands
        self.best_route = BestRoute(errands, self.own) if plot.route else None
        self.best_spy_route = BestRoute(errands, self.own, spy=True) if plot.spy_route else None
        walks = fresh and plot.route and not self.context.device.reduced_motion
        self.showing = Showing(self.context, self.own, building=False) if walks else None
        self.chore = Chore(self.context)
        self.statistics: Statistics | None = None
        errands.ask(self._rival_job())
        if fresh:
            self.context.do(KeepStorage())
        if seed_date(game.setup.seed or ""):
            self.context.do(After(300, _HISTORY_TIMER))

    @property
    def own(self) -> Result:
        return Result(self.game.record, self.seat, self.game.match.plots[self.seat])

    def _is_own(self, result: Result) -> bool:
        if result.record.id == self.game.record.id:
            return result.owner == self.seat and len(self.game.saved.mine) == 1
        return result.seat.id == self.own.seat.id

    def _read_table(self) -> None:
        record, store = self.game.record, self.context.store
        if is_match(record) or any(seat.rival for seat in record.seats):
            self.entries = results(record)
            self.rankings = rank(self.entries), []
            return
        everyone = deal_table(store, record.setup)
        self.rankings = table(everyone)
        listed = {result_key(standing.result) for ranking in self.rankings for standing in ranking}
        self.entries = [result for result in everyone if result_key(result) in listed]

    def _first_to_compare(self) -> Result | None:
        """The friend whose link opened this game, or else the latest to join the table."""
        others = [result for result in self.entries if not self._is_own(result) and result != self.own]
        linked = [result for result in others if result.record == self.game.received]
        return next(reversed(linked or others), None)

    def _rival_job(self) -> str:
        return rival_job(self.own, self.context.store.profile.level)

    def handle(self, event: Event) -> None:
        self.chore.hear(event)
        if event == Rang(showing.TIMER) and self.showing and not self.showing.advance():
            self._stop_showing()
        elif event == Rang(_HISTORY_TIMER):
            self._count_days()
        elif isinstance(event, Pointer) and event.kind == "up" and self.showing:
            self._stop_showing()
        elif isinstance(event, Woke):
            self._read_table()
        else:
            super().handle(event)

    def _count_days(self) -> None:
        history = History(self.context.store)

        def counted() -> None:
            self.statistics = statistics(history.days(), self.context.today)

        self.chore.start(history.work_out(), len(history.unknown), counted)

    def _stop_showing(self) -> None:
        self.showing = None
        self.context.sound("finish")

    def on_cancel(self, _: Press) -> None:
        if self.showing:
            self._stop_showing()

    def on_name(self, press: Press) -> None:
        super().on_name(press)
        self._read_table()

    def on_best(self, _: Press) -> None:
        self.best_shown, self.other = not self.best_shown, None
        if self.best_shown:
            self.context.do(Announce(describe_park(self.say, *self._moment()[:2])))

    def _find(self, key: str) -> Result | None:
        rival = rival_result(self.context.errands, self._rival_job())
        return next(
            (result for result in (self.own, rival, *self.entries) if result and result_key(result) == key), None
        )

    def on_compare(self, press: Press) -> None:
        chosen = self._find(press.value)
        showing_it = chosen is None or chosen in (self.own, self.other)
        self.other, self.best_shown, self.hidden = None if showing_it else chosen, False, False
        self.context.do(Focus("heading"))

    def on_reveal(self, _: Press) -> None:
        self.hidden = False

    def on_watch(self, press: Press) -> None:
        self.showing = Showing(self.context, self._find(press.value) or self.own, building=True)
        self.context.do(Focus("heading"))

    def on_level(self, press: Press) -> None:
        if press.value in LEVELS:
            self.context.errands.cancel(self._rival_job())
            self.context.store.profile = self.context.store.profile._replace(level=press.value)
            self.context.errands.ask(self._rival_job())

    def on_again(self, _: Press) -> None:
        setup, store = self.game.setup, self.context.store
        for key, saved in store.shelf(setup).games.items():
            if len(saved.record.seats) == 1 and saved.record.seats[0].practice and not results(saved.record):
                self.context.go(game_address(key))
                return
        start(self.context, setup, [own_seat(self.context, setup)._replace(practice=True)])

    def on_picture(self, press: Press) -> None:
        say, own = self.say, self.own
        title = f"{say(common.TITLE)} · {deal_name(say, self.game.setup)}"
        caption = result_line(say, own.seat, own.plot.score) if own.seat.name else self._points()
        svg = postcard(final_moment(own.plot), title, caption, say(common.SHORT_CREDIT))
        self.context.do(SavePicture("dino-land.png", str(svg), share=press.value == "share"))

    def on_table(self, press: Press) -> None:
        text = table_text(self.say, self.context.device.site, self.game.record, *self.rankings)
        self.context.do(Share(text) if press.value == "share" else Copy(text))

    def message(self) -> str:
        lines = [result_line(self.say, result.seat, result.plot.score) for _, result in rank(results(self.game.record))]
        if self.alone and not self.own.seat.name:
            lines = [ending.own_result_line(self.say, self.own.seat, self.own.plot.score)]
        return "\n".join(lines if is_match(self.game.record) else [*lines, self.say(ending.CHALLENGE)])

    def _moment(self) -> Moment:
        if self.showing:
            return self.showing.moment
        moment = final_moment(self.own.plot)
        return Moment(moment.park, self.best_route.best.route) if self.best_shown and self.best_route else moment

    def park_on_view(self) -> tuple[Park | None, Route]:
        return (None, ()) if self.hidden else self._moment()[:2]

    def _points(self) -> str:
        score = self.own.plot.score
        return self.say(ending.CLOSED) if score is None else f"{minus(score)} {self.say(ending.POINTS, n=score)}"

    def _yardstick(self) -> str:
        say, plot = self.say, self.own.plot
        if plot.loss or not self.best_route:
            return say.sentences(loss_reason(say, self.game.match, self.seat), say(ending.KIND_WORD))
        best = self.best_route.best
        phrase = (
            ending.YARDSTICK_FOUND
            if not best.exact
            else ending.PERFECT
            if best.score == plot.own_score
            else ending.YARDSTICK
        )
        spy = self.best_spy_route
        spied = say(ending.SPY_SUM, spy=plot.spy_score, best=spy.best.score) if spy else ""
        return say.sentences(say(phrase, n=plot.own_score, best=best.score), spied)

    def spoken(self) -> str:
        return self.say.sentences(self._points() + self.say(ending.FULL_STOP), self._yardstick())

    def _figure(self, result: Result, own: bool) -> Markup:
        say, moment = self.say, final_moment(result.plot)
        name = say(ending.MY_PARK) if self._is_own(result) else say(ending.PARK_OF, name=seat_name(say, result.seat))
        label = say.sentences(name + say(ending.FULL_STOP), describe_park(say, moment.park, moment.route))
        watch = button("watch", say(ending.WATCH, park=name), "play", "bare", value=result_key(result))
        return tag(
            "figure",
            picture(moment.park.sheet.grid, moment_layers(moment, hooks=own), label=label),
            tag("figcaption", tag("bdi", name), tag("b", points(say, result)), watch),
        )

    def _stage(self) -> Child:
        if self.hidden:
            return button("reveal", self.say(ending.SHOW_PARKS), "eye")
        if self.other and not self.showing:
            return tag("div", self._figure(self.own, True), self._figure(self.other, False), class_="pair")
        watching_own = not self.showing or self.showing.result == self.own
        return self.board(moment_layers(self._moment(), walking=bool(self.showing), hooks=watching_own))

    def _verdict(self) -> Markup:
        say, score, best = self.say, self.own.plot.score, self.best_route
        figure = (
            tag("p", tag("b", minus(score)), tag("small", say(ending.POINTS, n=score)), class_="points")
            if score is not None
            else None
        )
        whose = (
            None if self._is_own(self.own) else tag("b", say(ending.PARK_OF, name=seat_name(say, self.own.seat)), " ")
        )
        label = ending.BEST_ROUTE if best and best.best.exact else ending.BEST_FOUND
        toggle = button("best", say(label), "star", "stacked", on=self.best_shown) if best and not self.hidden else None
        return row(figure, tag("p", whose, self._yardstick(), id="spoken"), toggle, look="verdict")

    def _rival(self) -> Markup:
        say, job = self.say, self._rival_job()
        rival = rival_result(self.context.errands, job)
        level = row(
            icon("rival"),
            tag("span", say(common.RIVAL_LEVEL), aria_hidden="true"),
            level_select(say, self.context.store.profile.level),
            look="level",
        )
        if not rival:
            return card("", level, errand_progress(self.context, job), look="rival")
        score = rival.plot.score
        line = tag("p", say(ending.RIVAL_OUT if score is None else ending.RIVAL_SCORED, n=minus(score or 0)))
        see = button("compare", say(ending.SEE_PARK), "eye", "quiet", value=result_key(rival), on=self.other == rival)
        return card("", level, row(line, see), look="rival")

    def _table(self) -> Markup | None:
        say, (counted, apart) = self.say, self.rankings
        if all(map(self._is_own, self.entries)):
            return None
        return card(
            say(ending.TABLE),
            standings_list(say, counted, apart, self._is_own, self.other),
            row(
                button("table", say(ending.SHARE_TABLE), "share", "quiet", value="share"),
                button("table", say(ending.COPY_TABLE), "copy", "quiet", value="copy"),
                None if is_match(self.game.record) else link_button("#paste", say(ending.PASTE_CHAT), "paste", "quiet"),
                look="wrap",
            ),
        )

    def _more(self) -> Markup | None:
        say, key = self.say, (self.game.key or "").removeprefix(f"{GAMES}:")
        if not self.game.saved.mine:
            return None
        return tag(
            "div",
            link_button(address("review", key), say(ending.REVIEW), "hint", "stacked"),
            button("again", say(ending.AGAIN), "again", "stacked"),
            button("watch", say(ending.REPLAY), "play", "stacked", value=result_key(self.own)),
            button("picture", say(ending.SAVE_PICTURE), "download", "stacked", value="save"),
            button("picture", say(ending.SHARE_PICTURE), "picture", "stacked", value="share"),
            link_button(
                address("print", park=encode(self.game.record), seat=str(self.seat or "")),
                say(ending.COLOUR_IN),
                "print",
                "stacked",
            ),
            class_="tiles",
        )

    def _tomorrow(self) -> Markup:
        say, now, figures = self.say, self.context.device.now(), self.statistics
        midnight = datetime.combine(now.date() + timedelta(days=1), time(), now.tzinfo)
        hours, minutes = divmod(-int((now - midnight).total_seconds() // 60), 60)
        streak = (
            link_button("#history", say(ending.STREAK, n=figures.streak), "flame", "quiet")
            if figures and figures.streak
            else None
        )
        at_risk = figures and figures.played >= _DAYS_WORTH_KEEPING and not self.context.device.installed
        return join(
            row(tag("p", say(ending.NEXT_DAILY, hours=hours, minutes=minutes)), streak, look="tomorrow"),
            tag("p", say(ending.KEEP_SAFE), " ", tag("a", say(common.EXPORT), href="#history"), class_="aside")
            if at_risk
            else None,
        )

    def view(self) -> Markup:
        say, plot, shown = self.say, self.own.plot, self.showing
        heading = ending.RESULTS if not self.alone else ending.CLOSED if plot.loss else ending.OPEN
        badge = score_badge(say, plot.score, shown.moment.score if shown else None)
        skip = (
            join(
                tag("p", say(shown.caption), class_="question"),
                row(button("cancel", say(ending.SKIP), "next"), look="lone"),
            )
            if shown
            else None
        )
        first, second = (self._verdict(), self.sending()), self._table()
        outcome = (first, second) if self.alone else (second, first)
        rest = tag("div", outcome, self._rival(), self._more(), self._tomorrow(), class_="outcome", hidden=bool(shown))
        look = classes(ended=not shown, paired=self.other and not shown and not self.hidden, curtained=self.hidden)
        return board_frame(self.top(say(heading), self.seat, badge), self._stage(), skip, rest, look=look)
