"""The end screen: which park is on show, and what can be done with the finished game."""

from markupsafe import Markup

from dinoland.match.daily import daily
from dinoland.match.record import LEVELS
from dinoland.match.standings import Result
from dinoland.pictures.markup import classes, flag, part, tag
from dinoland.pictures.playback import Moment, final_moment, live_moment
from dinoland.pictures.tokens import icon
from dinoland.records.stored.reminders import note_seen
from dinoland.rules.park import Park
from dinoland.rules.route import Route
from dinoland.ui.actions import Action
from dinoland.ui.effects import SaveImage
from dinoland.ui.events import Event, Pointer, Press, Returned, TabResumed
from dinoland.ui.game.actions import GameAction
from dinoland.ui.game.end import more
from dinoland.ui.game.end.achievements import Achievements
from dinoland.ui.game.end.card import Card
from dinoland.ui.game.end.friends_panel import FriendsPanel
from dinoland.ui.game.end.message import medal_picture, message, park_picture
from dinoland.ui.game.end.news import has_beaten, keeper_news, own_news
from dinoland.ui.game.end.next_move import next_move
from dinoland.ui.game.end.parks import Parks
from dinoland.ui.game.end.playback import Playback
from dinoland.ui.game.end.rival_card import RivalCard, keeper_above
from dinoland.ui.game.end.verdict import Verdict
from dinoland.ui.game.game import Game
from dinoland.ui.game.markers import result_marker
from dinoland.ui.game.opening import has_finished
from dinoland.ui.game.sending import Sending
from dinoland.ui.play.stage import Again, LevelChosen, Outcome, Position, Scene, Signal, Stage
from dinoland.ui.widgets.controls import button, picture_button, row
from dinoland.ui.widgets.frames import card
from dinoland.ui.widgets.meter import Marker, score_reading
from dinoland.ui.widgets.wishes import WishState
from dinoland.words.names import with_labels
from dinoland.words.spoken import describe_park


class Ending(Stage):
    phase = "done"
    keys = frozenset({Action.CANCEL})

    def __init__(self, game: Game, *, fresh: bool) -> None:
        """`fresh` if the game has only just ended, so that the visitors walk."""
        super().__init__(game.context)
        context, self.game, self.sending = self.context, game, Sending(game, self._message)
        self.achievements = Achievements(game, self._meet_keeper)
        self._read_the_store()
        self.other: Result | None = None  # whose park stands beside the player's
        self._turn_to(game.own_seat or (game.saved.mine[0] if game.saved.mine else 0))
        self.rival: RivalCard | None = None
        if not game.setup.is_base_game:  # It has no medals, so the player's own rival is the measure.
            self._meet(context.store.settings.level)
        # Other people's parks are not shown unasked to a player who has yet to play this deal.
        self.hidden = not (fresh or game.own_seat is not None or has_finished(context, game.setup))
        self.fresh = fresh
        if game.received and self.game.is_players and not fresh:
            self.other = next((one for one in self.friends.entries if one.record.id == game.received.id), None)
        self._waiting_card: Markup | None = None
        walks = fresh and self.own.plot.route and not context.device.reduced_motion
        self.playback = Playback(context, self.own, self._settle, building=False) if walks else None
        if fresh and self.own.plot.route and not walks:
            context.sound(self.own.medal or "finish")

    def _read_the_store(self) -> None:
        self.friends = FriendsPanel(self.game)
        self.unplayed = not has_finished(self.context, daily(self.context.today))

    def _meet(self, level: str) -> None:
        """A rival that had a seat has a score already."""
        if not (self.rival or any(seat.rival for seat in self.game.record.seats)):
            self.rival = RivalCard(self.context, self.own, level)

    def _meet_keeper(self) -> None:
        usual = self.achievements.usual
        self._meet(keeper_above(self.own.plot.own_score if usual is None else usual))

    @property
    def unfolded(self) -> bool:
        return bool(self.context.visit.folded)

    def _turn_to(self, seat: int) -> None:
        self.seat, self.best_shown = seat, False
        self.verdict = Verdict(self.context, self.own)
        self.next_move = next_move(self.game, self.own, self.verdict)
        self.other = None

    @property
    def own(self) -> Result:
        """The result that the screen is about: the player's, or in a group whoever's is chosen."""
        return Result(self.game.shown, self.seat, self.game.match.plots[self.seat])

    def update(self, event: Event) -> Outcome:
        context = self.context
        match event:
            case TabResumed() | Returned():
                self._read_the_store()
            case Press(Action.CANCEL) | Pointer("up") if self.playback:
                self._settle()
            case Press(Action.CANCEL) | Pointer("up"):
                self.other = None
            case Press(GameAction.MORE, "") if self.unfolded:
                context.fold()
            case Press(GameAction.MORE, section):
                context.unfold()
                context.focus(section or "more")
            case Press(GameAction.CRACK) if thing := self.achievements.in_its_egg:
                note_seen(context.store, thing)
                context.sound("hatch")
                context.focus("hatched")
            case Press(GameAction.BEST):
                self.best_shown, self.other = not self.best_shown, None
                context.focus("heading")
                if self.best_shown:
                    context.announce(describe_park(self.say, *self._moment()[:2]))
            case Press(Action.COMPARE, key):
                chosen = self._find(key)
                self.other = None if chosen.key in (self.own.key, self.other and self.other.key) else chosen
                self.best_shown = self.hidden = False
                context.focus("heading")
            case Press(GameAction.SEAT, seat):
                self._turn_to(int(seat))
                context.announce(self.spoken())
                context.focus("heading")
            case Press(GameAction.REVEAL):
                self.hidden = False
            case Press(GameAction.WATCH, key):
                self._watch(self._find(key))
            case Press(Action.LEVEL, level) if self.rival and level in LEVELS:
                self.rival.choose_level(level)
                return LevelChosen(level)
            case Press(GameAction.AGAIN):
                return Again()
            case Press(GameAction.WALK_AGAIN):
                walked = final_moment(self.own.plot)
                return Again(Position(walked.park.placements, walked.route))
            case Press(GameAction.WEEKEND):
                return Signal.WEEKEND
            case Press(GameAction.PICTURE, way):
                drawing = park_picture(self.say, self.own, self.sending.link(), self._parks.scenery(self.own))
                context.do(SaveImage("dino-land.png", drawing, way == "share"))
            case Press(GameAction.CARD, way):
                drawing = medal_picture(
                    self.say, self.own, self.achievements.streak_of(self.own), self.verdict.hearts, self.sending.link()
                )
                context.do(SaveImage("dino-land-medal.png", drawing, way == "share"))
            case Press(GameAction.TABLE, way):
                context.send_text(self.friends.text(), share=way == "share")
        return self.sending.update(event)

    def _settle(self) -> None:
        if self.playback:
            self.playback.stop()
            self.playback = None
            self.context.sound("finish")
            self.context.announce(self.spoken())

    def _find(self, key: str) -> Result:
        known = self.rival.result if self.rival else None, *self.friends.entries
        return next((result for result in known if result and result.key == key), self.own)

    def _watch(self, result: Result) -> None:
        """Another's park is left beside the player's afterwards."""
        self.playback, self.hidden = Playback(self.context, result, self._settle, building=True), False
        self.other = self.other if result.key == self.own.key else result
        self.context.focus("heading")

    def _message(self) -> str:
        self.achievements.begin()
        beaten = self.rival.level if self.rival and has_beaten(self.own, self.rival.result) else ""
        return message(
            self.say,
            self.own,
            self.achievements.streak_of(self.own),
            self.verdict.found_best,
            self.verdict.hearts,
            beaten,
        )

    def _moment(self) -> Moment:
        if self.playback:
            return self.playback.moment
        moment, best_route = final_moment(self.own.plot), self.verdict.best_route
        return Moment(moment.park, best_route.best.route) if self.best_shown and best_route else moment

    def wishes(self) -> tuple[WishState, ...]:
        return self._card().wishes

    def on_view(self) -> tuple[Park | None, Route]:
        return (None, ()) if self.hidden else self._moment()[:2]

    def _measure(self) -> Result | None:
        """The rival's result, where that stands in for medals."""
        alone = len(self.game.record.seats) == 1
        return self.rival.result if self.rival and alone and not self.game.setup.is_base_game else None

    def _card(self) -> Card:
        whose = "" if self.game.is_players else self._parks.name(self.own)
        group = self.game.saved.mine if len(self.game.saved.mine) > 1 else ()
        return Card(
            self.say,
            self.own,
            whose,
            self.verdict,
            self.friends,
            self.achievements,
            self._measure(),
            group,
            self.other,
            self.context.today,
        )

    def spoken(self) -> str:
        return self.say(self.playback.caption) if self.playback else self._card().spoken()

    @property
    def _parks(self) -> Parks:
        return Parks(self.game, self.own, self.friends, self.achievements)

    def _instead_of_board(self) -> Markup | None:
        if self.hidden:
            return button(GameAction.REVEAL, self.say("end.show-parks"), "eye")
        return self._parks.beside(self.other) if self.other and not self.playback else None

    def _news(self) -> Markup:
        rival = self.rival.result if self.rival and self.game.is_players else None
        own = own_news(self.say, self.achievements, unplayed=self.unplayed)
        return row(own, keeper_news(self.say, self.own, rival) if rival else None, style="news")

    def _result(self) -> Markup:
        """It is out of sight during a walk, and only keeps its room, so no step need make it again."""
        if not (self.playback and self._waiting_card):
            made = part(self._fresh_result())
            self._waiting_card = made if self.playback else None
        return self._waiting_card or made

    def _fresh_result(self) -> Markup:
        say, face = self.say, (icon("more"), tag("span", self.say("end.more")))
        unfold = picture_button(GameAction.MORE, "", "button stacked", face, aria_expanded=flag(self.unfolded))
        move = self.next_move.view(say, more.review_address(self.game, self.own))
        buttons = self.sending.view(unfold, move) if self.next_move.leads else self.sending.view(unfold, beside=move)
        below = None if self.sending.asking else self._news(), buttons
        return self._card().view(below, style=classes(fresh=self.fresh, waiting=self.playback))

    def _more(self) -> Markup:
        game, own, mine = self.game, self.own, self.game.saved.mine
        improving = (
            None if self.hidden else more.best_route_row(self.say, self.verdict, self.best_shown),
            more.tiles(game, own) if mine else None,
            more.weekend_button(self.context) if self.achievements.has_gold else None,
        )
        return tag(
            "section",
            self.friends.view(self.other),
            self.rival.view(self.other) if self.rival else None,
            card(self.say("end.improve"), improving) if any(improving) else None,
            more.pictures(game, own) if mine else None,
            self.sending.name_form(),
            self.sending.qr(),
            more.countdown(self.context),
            id="more",
            tabindex=-1,
            aria_label=self.say("end.more"),
        )

    def view(self) -> Scene:
        say, own, shown = self.say, self.own, self.playback
        alone, unfolded = len(self.game.record.seats) == 1, self.unfolded and not shown
        heading = "end.results" if not alone else "end.closed" if own.plot.loss else "end.open"
        result = shown.result if shown else own
        whose = with_labels(say, self._parks.name(result), result.seat)
        others = [*self.friends.others(own), self._measure()] if result.key == own.key else [own]
        others += [] if self.game.is_players or shown else [own]
        return Scene(
            say(heading),
            self.seat,
            live_moment(self._moment(), self._parks.scenery(result), walking=bool(shown), hooks=result.key == own.key),
            self._instead_of_board(),
            panel=(
                tag("div", self._result(), part(shown.view(whose)) if shown else None, class_="finish"),
                self._more() if unfolded else None,
            ),
            reading=score_reading(say, result.plot.score, shown.moment.score if shown else None, "final"),
            markers=tuple(self._marker(other) for other in others if other),
            style=classes(
                "ended",
                playing=shown,
                unfolded=unfolded,
                paired=self.other and not (shown or self.hidden),
                curtained=self.hidden,
            ),
        )

    def _marker(self, result: Result) -> Marker:
        marker = result_marker(self.say, result)
        return (
            marker._replace(name=self.say("common.you"), standing=None)
            if result.key == self.own.key and self.game.is_players
            else marker
        )
