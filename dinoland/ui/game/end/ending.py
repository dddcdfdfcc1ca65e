"""The end screen: which park is on show, and what can be done with the finished game."""

from markupsafe import Markup

from dinoland.match.standings import Result, rank, results
from dinoland.pictures.board import picture
from dinoland.pictures.markup import classes, tag
from dinoland.pictures.playback import Moment, final_moment, moment_layers
from dinoland.pictures.postcard import postcard
from dinoland.records.codes.links import address
from dinoland.records.codes.record_code import encode
from dinoland.records.stored.inbox import is_match
from dinoland.records.stored.store import GAMES
from dinoland.rules.park import Park
from dinoland.rules.route import Route
from dinoland.rules.seed import seed_date
from dinoland.ui.actions import Action
from dinoland.ui.effects import Copy, Focus, KeepStorage, SaveImage, Share
from dinoland.ui.events import Event, Pointer, Press, Returned, TabResumed, TimerFired
from dinoland.ui.game.actions import GameAction
from dinoland.ui.game.end.countdown import Countdown
from dinoland.ui.game.end.friends_panel import FriendsPanel
from dinoland.ui.game.end.playback import Playback
from dinoland.ui.game.end.rival_card import RivalCard
from dinoland.ui.game.end.verdict import Verdict
from dinoland.ui.game.game import Game, game_address, own_seat, start
from dinoland.ui.game.sending import Sending
from dinoland.ui.game.stage import (
    Outcome,
    Scene,
    Stage,
)
from dinoland.ui.widgets.controls import button, link_button, row
from dinoland.ui.widgets.frames import score_badge
from dinoland.ui.widgets.standings import points, result_key
from dinoland.words.names import deal_name, result_line, seat_name, with_labels
from dinoland.words.spoken import describe_park


class Ending(Stage):
    phase = "done"
    keys = frozenset({Action.CANCEL})

    def __init__(self, game: Game, *, fresh: bool) -> None:
        """`fresh` if the game has only just ended, so that the visitors walk."""
        super().__init__(game.context)
        context, self.game, self.sending = self.context, game, Sending(game, self._message)
        self.seat = game.saved.mine[0] if game.saved.mine else 0
        self.alone = len(game.record.seats) == 1
        self.friends = FriendsPanel(game, self.own)
        self.verdict = Verdict(context, self.own)
        self.rival = RivalCard(context, self.own)
        self.countdown = Countdown(context, daily=bool(seed_date(game.setup.seed or "")))
        self.hidden = not game.saved.mine  # Someone else's match shows no park until asked.
        self.best_shown = False
        self.other = self.friends.first_to_compare()  # whose park stands beside the player's
        walks = fresh and self.own.plot.route and not context.device.reduced_motion
        self.playback = Playback(context, self.own, building=False) if walks else None
        if fresh:
            context.do(KeepStorage())

    @property
    def own(self) -> Result:
        return Result(self.game.record, self.seat, self.game.match.plots[self.seat])

    def update(self, event: Event) -> Outcome:
        context = self.context
        self.countdown.hear(event)
        self.sending.update(event)
        if isinstance(event, TabResumed | Returned) or (isinstance(event, Press) and "name" in event.fields):
            self.friends = FriendsPanel(self.game, self.own)
        match event:
            case TimerFired("playback") if self.playback and self.playback.advance():
                pass
            case Press(Action.CANCEL) | Pointer("up") | TimerFired("playback") if self.playback:
                self.playback = None
                context.sound("finish")
            case Press(GameAction.BEST):
                self.best_shown, self.other = not self.best_shown, None
                if self.best_shown:
                    context.announce(describe_park(self.say, *self._moment()[:2]))
            case Press(Action.COMPARE, key):
                chosen = self._find(key)
                self.other = None if chosen in (self.own, self.other) else chosen
                self.best_shown = self.hidden = False
                context.do(Focus("heading"))
            case Press(GameAction.REVEAL):
                self.hidden = False
            case Press(GameAction.WATCH, key):
                self.playback = Playback(context, self._find(key), building=True)
                context.do(Focus("heading"))
            case Press(Action.LEVEL, level):
                self.rival.choose_level(level)
            case Press(GameAction.AGAIN):
                self._play_again()
            case Press(GameAction.PICTURE, way):
                self._make_picture(share=way == "share")
            case Press(GameAction.TABLE, way):
                context.do((Share if way == "share" else Copy)(self.friends.text()))
        return None

    def _find(self, key: str) -> Result:
        known = self.rival.result, *self.friends.entries
        return next((result for result in known if result and result_key(result) == key), self.own)

    def _play_again(self) -> None:
        setup = self.game.setup
        for key, saved in self.context.store.shelf(setup).games.items():
            if len(saved.record.seats) == 1 and saved.record.seats[0].practice and not results(saved.record):
                self.context.go(game_address(key))
                return
        start(self.context, setup, [own_seat(self.context, setup)._replace(practice=True)])

    def _make_picture(self, share: bool) -> None:
        say, own = self.say, self.own
        title = f"{say('common.title')} · {deal_name(say, self.game.setup)}"
        caption = result_line(say, own.seat, own.plot.score) if own.seat.name else self.verdict.points()
        svg = postcard(final_moment(own.plot), title, caption, say("common.short-credit"))
        self.context.do(SaveImage("dino-land.png", str(svg), share))

    def _message(self) -> str:
        lines = [result_line(self.say, result.seat, result.plot.score) for _, result in rank(results(self.game.record))]
        if self.alone and not self.own.seat.name:
            lines = [
                with_labels(
                    self.say,
                    self.say("end.i-was-out" if self.own.plot.loss else "end.i-scored", score=self.own.plot.score),
                    self.own.seat,
                )
            ]
        return "\n".join(lines if is_match(self.game.record) else [*lines, self.say("end.challenge")])

    def _moment(self) -> Moment:
        if self.playback:
            return self.playback.moment
        moment, best_route = final_moment(self.own.plot), self.verdict.best_route
        return Moment(moment.park, best_route.best.route) if self.best_shown and best_route else moment

    def on_view(self) -> tuple[Park | None, Route]:
        return (None, ()) if self.hidden else self._moment()[:2]

    def spoken(self, hint: str = "") -> str:
        return self.say.sentences(self.verdict.points() + self.say("end.full-stop"), self.verdict.yardstick())

    def _park_name(self, result: Result) -> str:
        own = self.friends.is_own(result)
        return self.say("end.my-park") if own else self.say("end.park-of", name=seat_name(self.say, result.seat))

    def _figure(self, result: Result) -> Markup:
        say, moment, name = self.say, final_moment(result.plot), self._park_name(result)
        label = say.sentences(name + say("end.full-stop"), describe_park(say, moment.park, moment.route))
        watch = button(GameAction.WATCH, say("end.watch", park=name), "play", "bare", value=result_key(result))
        drawing = picture(moment.park.sheet.grid, moment_layers(moment, hooks=result == self.own), label=label)
        return tag("figure", drawing, tag("figcaption", tag("bdi", name), tag("b", points(say, result)), watch))

    def _instead_of_board(self) -> Markup | None:
        if self.hidden:
            return button(GameAction.REVEAL, self.say("end.show-parks"), "eye")
        if self.other and not self.playback:
            return tag("div", self._figure(self.own), self._figure(self.other), class_="pair")
        return None

    def _tiles(self) -> Markup:
        say, key = self.say, (self.game.key or "").removeprefix(f"{GAMES}:")
        colouring_page = address("print", park=encode(self.game.record), seat=str(self.seat or ""))
        return tag(
            "div",
            link_button(address("review", key), say("end.review"), "hint", "stacked"),
            button(GameAction.AGAIN, say("end.again"), "again", "stacked"),
            button(GameAction.WATCH, say("end.replay"), "play", "stacked", value=result_key(self.own)),
            button(GameAction.PICTURE, say("end.save-picture"), "download", "stacked", value="save"),
            button(GameAction.PICTURE, say("end.share-picture"), "picture", "stacked", value="share"),
            link_button(colouring_page, say("end.colour-in"), "print", "stacked"),
            class_="tiles",
        )

    def _outcome(self) -> Markup:
        whose = None if self.friends.is_own(self.own) else (tag("b", self._park_name(self.own)), " ")
        verdict, table = (
            self.verdict.view(whose, None if self.hidden else self.best_shown),
            self.friends.view(self.other),
        )
        return tag(
            "div",
            (verdict, self.sending.view(), table) if self.alone else (table, verdict, self.sending.view()),
            self.rival.view(self.other),
            self._tiles() if self.game.saved.mine else None,
            self.countdown.view(),
            class_="outcome",
            hidden=bool(self.playback),
        )

    def view(self) -> Scene:
        say, plot, shown = self.say, self.own.plot, self.playback
        heading = "end.results" if not self.alone else "end.closed" if plot.loss else "end.open"
        badge, skip = score_badge(say, plot.score), None
        if shown:
            badge = score_badge(say, shown.result.plot.score, shown.moment.score)
            skip = (
                tag("p", say(shown.caption), class_="question"),
                row(button(Action.CANCEL, say("end.skip"), "next"), style="lone"),
            )
        style = classes(ended=not shown, paired=self.other and not shown and not self.hidden, curtained=self.hidden)
        drawing = moment_layers(self._moment(), walking=bool(shown), hooks=not shown or shown.result == self.own)
        return Scene(
            say(heading),
            self.seat,
            drawing,
            self._instead_of_board(),
            panel=(skip, self._outcome()),
            badge=badge,
            style=style,
        )
