"""The one thing that the card suggests doing next."""

from markupsafe import Markup

from dinoland.match.daily import daily
from dinoland.match.record import Setup
from dinoland.match.standings import Result, rank
from dinoland.pictures.markup import join, tag
from dinoland.pictures.tokens import icon, keeper, keepsake, story
from dinoland.records.codes.links import address
from dinoland.records.stored.album import EGGS
from dinoland.ui.actions import Action
from dinoland.ui.context import Context
from dinoland.ui.game.actions import GameAction
from dinoland.ui.game.end.achievements import Achievements
from dinoland.ui.game.end.more import review_address
from dinoland.ui.game.game import Game
from dinoland.ui.game.opening import has_finished
from dinoland.ui.widgets.controls import button, link_button, picture_button
from dinoland.ui.widgets.frames import minus
from dinoland.words.voice import Voice

_STYLE = "quiet suggestion"
_WEEKEND = {5: "spy", 6: "takeover"}
_TURNS, _DRAWING_TURN, _WEEK_TURN = 6, 3, 5  # by days played


def today_is_unplayed(game: Game) -> bool:
    return not has_finished(game.context, daily(game.context.today))


def _see_how(say: Voice, own: Result, rival: Result) -> Markup:
    level, score = rival.seat.rival, minus(rival.plot.score or 0)
    name = say("end.the-expert") if level == "expert" and rival.record != own.record else say(f"keeper.{level}")
    beaten = rank([rival, own])[0].result is own
    words = say("end.see-beaten" if beaten else "end.see-how", name=name, score=score)
    return picture_button(
        GameAction.WATCH, rival.key, f"button {_STYLE}", keeper(level), tag("span", words), icon("play")
    )


def weekend_match(context: Context) -> Setup | None:
    """Saturday's and Sunday's variant, until the player has finished it."""
    variant = _WEEKEND.get(context.today.weekday())
    setup = Setup(context.today.isoformat(), variants=frozenset({variant})) if variant else None
    return setup if setup and not has_finished(context, setup) else None


def _illustrated(picture: Markup, *words: str) -> Markup:
    return join(picture, tag("span", words[0], " ", tag("small", words[1:])), icon("next"))


def _in_turn(game: Game, achievements: Achievements) -> Markup | None:
    """Something other than the rival's park, on some days."""
    context, say, style = game.context, game.context.say, f"button {_STYLE} illustrated"
    if achievements.has_gold and (setup := weekend_match(context)):
        (name,) = setup.variants
        face = _illustrated(story(name), say(f"variant.{name}.name"), say(f"weekend.{name}"))
        return picture_button(GameAction.WEEKEND, name, style, face)
    if achievements.hatched:
        news = say("album.hatched" if achievements.hatched in EGGS else "album.earned")
        face = _illustrated(keepsake(achievements.hatched), news, say(f"thing.{achievements.hatched}"))
        return tag("a", face, href="#album", class_=f"{style} hatching")
    if not achievements.is_daily:
        return None
    if achievements.album.played % _TURNS == _DRAWING_TURN:
        return link_button(address("draw", str(game.setup.deal.faces[0])), say("draw.title"), "crayon", _STYLE)
    if achievements.album.played % _TURNS == _WEEK_TURN:
        return link_button("#week", say("week.see"), "calendar", _STYLE)
    return None


def suggestion(game: Game, achievements: Achievements, own: Result, rival: Result | None, *, unplayed: bool) -> Markup:
    """The review stands in until the rival has a park to show."""
    say, review = game.context.say, review_address(game, own)
    if achievements.at_risk:
        return link_button("#history", say("end.back-up"), "download", _STYLE)
    if unplayed:
        return button(Action.TODAY, say("end.play-today"), "calendar", _STYLE)
    if other := _in_turn(game, achievements):
        return other
    if rival and not rival.plot.loss:
        return _see_how(say, own, rival)
    return link_button(review, say("end.see-review"), "hint", _STYLE) if review else Markup()
