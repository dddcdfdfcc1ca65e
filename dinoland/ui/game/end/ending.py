"""The end screen: which park is on show, and what can be done with the finished game."""

from markupsafe import Markup

from dinoland.match.record import LEVELS
from dinoland.match.standings import Result
from dinoland.pictures.board import picture
from dinoland.pictures.markup import classes, flag, part, tag
from dinoland.pictures.playback import Moment, final_moment, live_moment, moment_picture
from dinoland.pictures.scenery import KEEPSAKES, Scenery
from dinoland.pictures.tokens import icon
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
from dinoland.ui.game.end.playback import Playback
from dinoland.ui.game.end.rival_card import RivalCard
from dinoland.ui.game.end.suggestion import suggestion, today_is_unplayed
from dinoland.ui.game.end.verdict import Verdict
from dinoland.ui.game.game import Game
from dinoland.ui.game.markers import result_marker
from dinoland.ui.game.opening import has_finished
from dinoland.ui.game.sending import Sending
from dinoland.ui.play.stage import LevelChosen, Outcome, Scene, Signal, Stage
from dinoland.ui.widgets.controls import button, picture_button
from dinoland.ui.widgets.meter import Marker, score_reading
from dinoland.ui.widgets.standings import points
from dinoland.words.names import seat_name, with_labels
from dinoland.words.spoken import describe_park


class Ending(Stage):
    phase = "done"
    keys = frozenset({Action.CANCEL})

    def __init__(self, game: Game, *, fresh: bool) -> None:
        """`fresh` if the game has only just ended, so that the visitors walk."""
        super().__init__(game.context)
        context, self.game, self.sending = self.context, game, Sending(game, self._message)
        self.friends, self.achievements, self.unplayed = FriendsPanel(game), Achievements(game), today_is_unplayed(game)
        self._turn_to(game.own_seat or (game.saved.mine[0] if game.saved.mine else 0))
        # A rival that had a seat has a score already.
        self.rival = None if any(seat.rival for seat in game.record.seats) else RivalCard(context, self.own)
        # Other people's parks are not shown unasked to a player who has yet to play this deal.
        self.hidden = not (fresh or game.own_seat is not None or has_finished(context, game.setup))
        self.fresh, self.unfolded = fresh, False
        self._waiting_card: Markup | None = None
        walks = fresh and self.own.plot.route and not context.device.reduced_motion
        self.playback = Playback(context, self.own, self._settle, building=False) if walks else None
        if fresh and self.own.plot.route and not walks:
            context.sound(self.own.medal or "finish")

    def _turn_to(self, seat: int) -> None:
        self.seat, self.best_shown = seat, False
        self.verdict = Verdict(self.context, self.own)
        self.other: Result | None = None  # whose park stands beside the player's

    @property
    def own(self) -> Result:
        """The result that the screen is about: the player's, or in a group whoever's is chosen."""
        return Result(self.game.shown, self.seat, self.game.match.plots[self.seat])

    @property
    def is_players(self) -> bool:
        return self.game.saved.mine == (self.game.own_seat,)

    def update(self, event: Event) -> Outcome:
        context = self.context
        match event:
            case TabResumed() | Returned():
                self.friends, self.unplayed = FriendsPanel(self.game), today_is_unplayed(self.game)
            case Press(Action.CANCEL) | Pointer("up") if self.playback:
                self._settle()
            case Press(Action.CANCEL) | Pointer("up"):
                self.other = None
            case Press(GameAction.MORE, section):
                self.unfolded = bool(section) or not self.unfolded
                if self.unfolded:
                    context.focus(section or "more")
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
                return Signal.AGAIN
            case Press(GameAction.WEEKEND):
                return Signal.WEEKEND
            case Press(GameAction.PICTURE, way):
                drawing = park_picture(self.say, self.own, self.sending.link(), self._scenery(self.own))
                context.do(SaveImage("dino-land.png", drawing, way == "share"))
            case Press(GameAction.CARD, way):
                drawing = medal_picture(self.say, self.own, self.achievements.streak_of(self.own), self.sending.link())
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
        return message(self.say, self.own, self.achievements.streak_of(self.own), self.verdict.found_best)

    def _moment(self) -> Moment:
        if self.playback:
            return self.playback.moment
        moment, best_route = final_moment(self.own.plot), self.verdict.best_route
        return Moment(moment.park, best_route.best.route) if self.best_shown and best_route else moment

    def on_view(self) -> tuple[Park | None, Route]:
        return (None, ()) if self.hidden else self._moment()[:2]

    def _measure(self) -> Result | None:
        """The rival's result, where that stands in for medals."""
        alone = len(self.game.record.seats) == 1
        return self.rival.result if self.rival and alone and not self.game.setup.is_base_game else None

    def _card(self) -> Card:
        whose = "" if self.is_players else self._park_name(self.own)
        return Card(self.say, self.own, whose, self.verdict, self.friends, self.achievements, self._measure())

    def spoken(self, hint: str = "") -> str:
        return self.say(self.playback.caption) if self.playback else self._card().spoken()

    def _park_name(self, result: Result) -> str:
        own = self.is_players if result.key == self.own.key else self.friends.is_own(result)
        return self.say("end.my-park") if own else self.say("end.park-of", name=seat_name(self.say, result.seat))

    def _scenery(self, result: Result) -> Scenery:
        """A park has its owner's drawings, if they are on this phone."""
        if result.record.id == self.game.record.id:
            own = result.owner == self.game.own_seat
            newest = self.achievements.album.things[::-1][:KEEPSAKES] if own else ()
            return self.game.scenery(result.owner)._replace(keepsakes=newest)
        player = self.context.store.people.player(result.player) if result.player else None
        return self.context.wardrobe.scenery(self.game.setup, player)

    def _figure(self, result: Result) -> Markup:
        say, moment = self.say, final_moment(result.plot)
        name = with_labels(say, self._park_name(result), result.seat)
        label = say.sentences(name + say("end.full-stop"), describe_park(say, moment.park, moment.route))
        watch = button(GameAction.WATCH, say("end.watch", park=name), "play", "bare", value=result.key)
        layers = moment_picture(moment, hooks=result.key == self.own.key, scenery=self._scenery(result))
        drawing = picture(moment.park.sheet.grid, layers, label=label)
        return tag("figure", drawing, tag("figcaption", tag("bdi", name), tag("b", points(say, result)), watch))

    def _instead_of_board(self) -> Markup | None:
        if self.hidden:
            return button(GameAction.REVEAL, self.say("end.show-parks"), "eye")
        if self.other and not self.playback:
            return tag("div", self._figure(self.own), self._figure(self.other), class_="pair")
        return None

    def _suggestion(self) -> Markup:
        seated = next((result for result in self.friends.entries if result.seat.rival), None)
        rival = self.rival.result if self.rival else seated
        if self.other:
            return button(Action.COMPARE, self.say("end.my-park-alone"), "back", "quiet suggestion", value=self.own.key)
        return suggestion(self.game, self.achievements, self.own, rival, unplayed=self.unplayed)

    def _result(self) -> Markup:
        """It is out of sight during a walk, and only keeps its room, so no step need make it again."""
        if not (self.playback and self._waiting_card):
            card = part(self._fresh_result())
            self._waiting_card = card if self.playback else None
        return self._waiting_card or card

    def _fresh_result(self) -> Markup:
        say, face = self.say, (icon("more"), tag("span", self.say("end.more")))
        unfold = picture_button(GameAction.MORE, "", "button stacked", face, aria_expanded=flag(self.unfolded))
        lost = self.own.plot.loss and self.game.saved.mine and not self.friends.by_link
        again = button(GameAction.AGAIN, say("end.again"), "again", "primary") if lost else None
        below = None if self.sending.asking else self._suggestion(), self.sending.view(unfold, again)
        return self._card().view(below, style=classes(fresh=self.fresh, waiting=self.playback))

    def _more(self) -> Markup:
        game, own, mine = self.game, self.own, self.game.saved.mine
        return tag(
            "section",
            more.seat_buttons(game, own),
            more.tiles(game, own) if mine else None,
            self.friends.view(self.other),
            None if self.hidden else more.best_route_row(self.say, self.verdict, self.best_shown),
            self.rival.view(self.other) if self.rival else None,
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
        whose = with_labels(say, self._park_name(result), result.seat)
        others = [*self.friends.others(own), self._measure()] if result.key == own.key else [own]
        others += [] if self.is_players or shown else [own]
        return Scene(
            say(heading),
            self.seat,
            live_moment(self._moment(), self._scenery(result), walking=bool(shown), hooks=result.key == own.key),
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
            if result.key == self.own.key and self.is_players
            else marker
        )
