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
from dinoland.ui.game.game import Game, game_address, seat_for, start
from dinoland.ui.game.opening import has_finished
from dinoland.ui.game.sending import Sending
from dinoland.ui.game.stage import (
    Outcome,
    Scene,
    Stage,
)
from dinoland.ui.widgets.controls import button, link_button, row
from dinoland.ui.widgets.frames import score_badge
from dinoland.ui.widgets.standings import points
from dinoland.words.names import deal_name, result_line, seat_name, with_labels
from dinoland.words.spoken import describe_park


class Ending(Stage):
    phase = "done"
    keys = frozenset({Action.CANCEL})

    def __init__(self, game: Game, *, fresh: bool) -> None:
        """`fresh` if the game has only just ended, so that the visitors walk."""
        super().__init__(game.context)
        context, self.game, self.sending = self.context, game, Sending(game, self._message)
        self.alone = len(game.record.seats) == 1
        self.friends = FriendsPanel(game)
        self._turn_to(game.own_seat or (game.saved.mine[0] if game.saved.mine else 0))
        self.rival = RivalCard(context, self.own)
        self.countdown = Countdown(context, daily=bool(seed_date(game.setup.seed or "")))
        # Other people's parks are not shown unasked to a player who has yet to play this deal.
        self.hidden = not (fresh or game.own_seat is not None or has_finished(context, game.setup))
        walks = fresh and self.own.plot.route and not context.device.reduced_motion
        self.playback = Playback(context, self.own, building=False) if walks else None
        if fresh:
            context.do(KeepStorage())

    def _turn_to(self, seat: int) -> None:
        self.seat, self.best_shown = seat, False
        self.verdict = Verdict(self.context, self.own)
        self.other = self.friends.first_to_compare(self.own)  # whose park stands beside the player's

    @property
    def own(self) -> Result:
        """The result that the screen is about: the player's, or in a group whoever's is chosen."""
        return Result(self.game.shown, self.seat, self.game.match.plots[self.seat])

    @property
    def is_players(self) -> bool:
        return self.game.saved.mine == (self.game.own_seat,)

    def update(self, event: Event) -> Outcome:
        context = self.context
        self.countdown.hear(event)
        self.sending.update(event)
        if isinstance(event, TabResumed | Returned) or (isinstance(event, Press) and "name" in event.fields):
            self.friends = FriendsPanel(self.game)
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
                self.other = None if chosen.key in (self.own.key, self.other and self.other.key) else chosen
                self.best_shown = self.hidden = False
                context.do(Focus("heading"))
            case Press(GameAction.SEAT, seat):
                self._turn_to(int(seat))
                context.announce(self.spoken())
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
        return next((result for result in known if result and result.key == key), self.own)

    def _play_again(self) -> None:
        setup = self.game.setup
        store = self.context.store
        for key, saved in store.shelf(setup).games.items():
            unfinished = len(saved.record.seats) == 1 and saved.record.seats[0].practice and not results(saved.record)
            if unfinished and store.player in store.roster.owners(saved).values():
                self.context.go(game_address(key))
                return
        start(self.context, setup, [seat_for(self.context, setup)._replace(practice=True)])

    def _make_picture(self, share: bool) -> None:
        say, own = self.say, self.own
        title = f"{say('common.title')} · {deal_name(say, self.game.setup)}"
        caption = result_line(say, own.seat, own.plot.score) if own.seat.name else self.verdict.points()
        svg = postcard(final_moment(own.plot), title, caption, say("common.short-credit"))
        self.context.do(SaveImage("dino-land.png", str(svg), share))

    def _message(self) -> str:
        lines = [result_line(self.say, result.seat, result.plot.score) for _, result in rank(results(self.game.shown))]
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
        own = self.is_players if result.key == self.own.key else self.friends.is_own(result)
        return self.say("end.my-park") if own else self.say("end.park-of", name=seat_name(self.say, result.seat))

    def _figure(self, result: Result) -> Markup:
        say, moment, name = self.say, final_moment(result.plot), self._park_name(result)
        label = say.sentences(name + say("end.full-stop"), describe_park(say, moment.park, moment.route))
        watch = button(GameAction.WATCH, say("end.watch", park=name), "play", "bare", value=result.key)
        drawing = picture(moment.park.sheet.grid, moment_layers(moment, hooks=result.key == self.own.key), label=label)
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
            link_button(
                address("review", key, seat="" if self.alone else str(self.seat)), say("end.review"), "hint", "stacked"
            ),
            button(GameAction.AGAIN, say("end.again"), "again", "stacked"),
            button(GameAction.WATCH, say("end.replay"), "play", "stacked", value=self.own.key),
            button(GameAction.PICTURE, say("end.save-picture"), "download", "stacked", value="save"),
            button(GameAction.PICTURE, say("end.share-picture"), "picture", "stacked", value="share"),
            link_button(colouring_page, say("end.colour-in"), "print", "stacked"),
            class_="tiles",
        )

    def _seats(self) -> Markup | None:
        seats, mine = self.game.shown.seats, self.game.saved.mine
        choices = (button(GameAction.SEAT, seats[seat].name, value=str(seat), on=seat == self.seat) for seat in mine)
        return row(choices, style="wrap seats") if len(mine) > 1 else None

    def _outcome(self) -> Markup:
        whose = None if self.is_players else (tag("b", self._park_name(self.own)), " ")
        verdict, table = (
            self.verdict.view(whose, None if self.hidden else self.best_shown),
            self.friends.view(self.other),
        )
        return tag(
            "div",
            (verdict, self.sending.view(), table)
            if self.alone
            else (table, self._seats(), verdict, self.sending.view()),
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
        drawing = moment_layers(
            self._moment(), walking=bool(shown), hooks=not shown or shown.result.key == self.own.key
        )
        return Scene(
            say(heading),
            self.seat,
            drawing,
            self._instead_of_board(),
            panel=(skip, self._outcome()),
            badge=badge,
            style=style,
        )
