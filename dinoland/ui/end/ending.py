"""The end screen: which park is on show, and what can be done with the finished game."""

from markupsafe import Markup

from dinoland.match.standings import Result, rank, results
from dinoland.pictures.board import picture
from dinoland.pictures.markup import classes, tag
from dinoland.pictures.playback import Moment, final_moment, moment_layers
from dinoland.pictures.postcard import postcard
from dinoland.records.inbox import is_match
from dinoland.records.links import address
from dinoland.records.record_code import encode
from dinoland.records.store import GAMES
from dinoland.rules.park import Park
from dinoland.rules.route import Route
from dinoland.rules.seed import seed_date
from dinoland.ui.effects import Announce, Copy, Focus, KeepStorage, SavePicture, Share
from dinoland.ui.end import showing
from dinoland.ui.end.company import Company
from dinoland.ui.end.rival import Rival
from dinoland.ui.end.showing import Showing
from dinoland.ui.end.tomorrow import Tomorrow
from dinoland.ui.end.verdict import Verdict
from dinoland.ui.events import Event, Pointer, Press, Rang, Woke
from dinoland.ui.parts.controls import button, link_button, row
from dinoland.ui.parts.frames import board_frame, score_badge
from dinoland.ui.parts.standings import points, result_key
from dinoland.ui.play.game import Game, game_address, own_seat, start
from dinoland.ui.play.sending import Sending
from dinoland.words import common, ending
from dinoland.words.common import deal_name, result_line, seat_name
from dinoland.words.spoken import describe_park


class Ending(Sending):
    phase = "done"
    keys = Sending.keys | {"cancel"}

    def __init__(self, game: Game, *, fresh: bool) -> None:
        """`fresh` if the game has only just ended, so that the visitors walk."""
        super().__init__(game)
        context = self.context
        self.seat = game.saved.mine[0] if game.saved.mine else 0
        self.alone = len(game.record.seats) == 1
        self.company = Company(game, self.own)
        self.verdict = Verdict(context, self.own)
        self.rival = Rival(context, self.own)
        self.tomorrow = Tomorrow(context, daily=bool(seed_date(game.setup.seed or "")))
        self.hidden = not game.saved.mine  # Someone else's match shows no park until asked.
        self.best_shown = False
        self.other = self.company.first_to_compare()  # whose park stands beside the player's
        walks = fresh and self.own.plot.route and not context.device.reduced_motion
        self.showing = Showing(context, self.own, building=False) if walks else None
        if fresh:
            context.do(KeepStorage())

    @property
    def own(self) -> Result:
        return Result(self.game.record, self.seat, self.game.match.plots[self.seat])

    def handle(self, event: Event) -> None:
        self.tomorrow.hear(event)
        super().handle(event)
        if isinstance(event, Woke) or (isinstance(event, Press) and "name" in event.fields):
            self.company = Company(self.game, self.own)
        tapped = isinstance(event, Pointer) and event.kind == "up"
        if self.showing and (tapped or (event == Rang(showing.TIMER) and not self.showing.advance())):
            self.on_cancel(Press("cancel"))

    def on_cancel(self, _: Press) -> None:
        if self.showing:
            self.showing = None
            self.context.sound("finish")

    def on_best(self, _: Press) -> None:
        self.best_shown, self.other = not self.best_shown, None
        if self.best_shown:
            self.context.do(Announce(describe_park(self.say, *self._moment()[:2])))

    def _find(self, key: str) -> Result:
        known = self.rival.result, *self.company.entries
        return next((result for result in known if result and result_key(result) == key), self.own)

    def on_compare(self, press: Press) -> None:
        chosen = self._find(press.value)
        self.other = None if chosen in (self.own, self.other) else chosen
        self.best_shown = self.hidden = False
        self.context.do(Focus("heading"))

    def on_reveal(self, _: Press) -> None:
        self.hidden = False

    def on_watch(self, press: Press) -> None:
        self.showing = Showing(self.context, self._find(press.value), building=True)
        self.context.do(Focus("heading"))

    def on_level(self, press: Press) -> None:
        self.rival.choose_level(press.value)

    def on_again(self, _: Press) -> None:
        setup = self.game.setup
        for key, saved in self.context.store.shelf(setup).games.items():
            if len(saved.record.seats) == 1 and saved.record.seats[0].practice and not results(saved.record):
                self.context.go(game_address(key))
                return
        start(self.context, setup, [own_seat(self.context, setup)._replace(practice=True)])

    def on_picture(self, press: Press) -> None:
        say, own = self.say, self.own
        title = f"{say(common.TITLE)} · {deal_name(say, self.game.setup)}"
        caption = result_line(say, own.seat, own.plot.score) if own.seat.name else self.verdict.points()
        svg = postcard(final_moment(own.plot), title, caption, say(common.SHORT_CREDIT))
        self.context.do(SavePicture("dino-land.png", str(svg), share=press.value == "share"))

    def on_table(self, press: Press) -> None:
        self.context.do((Share if press.value == "share" else Copy)(self.company.text()))

    def message(self) -> str:
        lines = [result_line(self.say, result.seat, result.plot.score) for _, result in rank(results(self.game.record))]
        if self.alone and not self.own.seat.name:
            lines = [ending.own_result_line(self.say, self.own.seat, self.own.plot.score)]
        return "\n".join(lines if is_match(self.game.record) else [*lines, self.say(ending.CHALLENGE)])

    def _moment(self) -> Moment:
        if self.showing:
            return self.showing.moment
        moment, best_route = final_moment(self.own.plot), self.verdict.best_route
        return Moment(moment.park, best_route.best.route) if self.best_shown and best_route else moment

    def park_on_view(self) -> tuple[Park | None, Route]:
        return (None, ()) if self.hidden else self._moment()[:2]

    def spoken(self) -> str:
        return self.say.sentences(self.verdict.points() + self.say(ending.FULL_STOP), self.verdict.yardstick())

    def _park_name(self, result: Result) -> str:
        own = self.company.is_own(result)
        return self.say(ending.MY_PARK) if own else self.say(ending.PARK_OF, name=seat_name(self.say, result.seat))

    def _figure(self, result: Result) -> Markup:
        say, moment, name = self.say, final_moment(result.plot), self._park_name(result)
        label = say.sentences(name + say(ending.FULL_STOP), describe_park(say, moment.park, moment.route))
        watch = button("watch", say(ending.WATCH, park=name), "play", "bare", value=result_key(result))
        drawing = picture(moment.park.sheet.grid, moment_layers(moment, hooks=result == self.own), label=label)
        return tag("figure", drawing, tag("figcaption", tag("bdi", name), tag("b", points(say, result)), watch))

    def _stage(self) -> Markup:
        if self.hidden:
            return button("reveal", self.say(ending.SHOW_PARKS), "eye")
        if self.other and not self.showing:
            return tag("div", self._figure(self.own), self._figure(self.other), class_="pair")
        watching_own = not self.showing or self.showing.result == self.own
        return self.board(moment_layers(self._moment(), walking=bool(self.showing), hooks=watching_own))

    def _tiles(self) -> Markup:
        say, key = self.say, (self.game.key or "").removeprefix(f"{GAMES}:")
        colouring_page = address("print", park=encode(self.game.record), seat=str(self.seat or ""))
        return tag(
            "div",
            link_button(address("review", key), say(ending.REVIEW), "hint", "stacked"),
            button("again", say(ending.AGAIN), "again", "stacked"),
            button("watch", say(ending.REPLAY), "play", "stacked", value=result_key(self.own)),
            button("picture", say(ending.SAVE_PICTURE), "download", "stacked", value="save"),
            button("picture", say(ending.SHARE_PICTURE), "picture", "stacked", value="share"),
            link_button(colouring_page, say(ending.COLOUR_IN), "print", "stacked"),
            class_="tiles",
        )

    def _outcome(self) -> Markup:
        whose = None if self.company.is_own(self.own) else (tag("b", self._park_name(self.own)), " ")
        verdict, table = (
            self.verdict.view(whose, None if self.hidden else self.best_shown),
            self.company.view(self.other),
        )
        return tag(
            "div",
            (verdict, self.sending(), table) if self.alone else (table, verdict, self.sending()),
            self.rival.view(self.other),
            self._tiles() if self.game.saved.mine else None,
            self.tomorrow.view(),
            class_="outcome",
            hidden=bool(self.showing),
        )

    def view(self) -> Markup:
        say, plot, shown = self.say, self.own.plot, self.showing
        heading = ending.RESULTS if not self.alone else ending.CLOSED if plot.loss else ending.OPEN
        badge, skip = score_badge(say, plot.score), None
        if shown:
            badge = score_badge(say, shown.result.plot.score, shown.moment.score)
            skip = (
                tag("p", say(shown.caption), class_="question"),
                row(button("cancel", say(ending.SKIP), "next"), look="lone"),
            )
        look = classes(ended=not shown, paired=self.other and not shown and not self.hidden, curtained=self.hidden)
        return board_frame(self.top(say(heading), self.seat, badge), self._stage(), skip, self._outcome(), look=look)
