"""The one thing that the card suggests doing next."""

from markupsafe import Markup

from dinoland.match.record import Setup
from dinoland.match.standings import Result, rank
from dinoland.pictures.markup import tag
from dinoland.pictures.tokens import icon, keeper
from dinoland.ui.actions import Action
from dinoland.ui.game.actions import GameAction
from dinoland.ui.game.game import Game
from dinoland.ui.game.opening import has_finished
from dinoland.ui.widgets.controls import button, link_button, picture_button
from dinoland.ui.widgets.frames import minus
from dinoland.words.voice import Voice

_STYLE = "quiet suggestion"


def today_is_unplayed(game: Game) -> bool:
    return not has_finished(game.context, Setup(game.context.today.isoformat()))


def _see_how(say: Voice, own: Result, rival: Result) -> Markup:
    level, score = rival.seat.rival, minus(rival.plot.score or 0)
    name = say("end.the-expert") if level == "expert" and rival.record != own.record else say(f"keeper.{level}")
    beaten = rank([rival, own])[0].result is own
    words = say("end.see-beaten" if beaten else "end.see-how", name=name, score=score)
    return picture_button(
        GameAction.WATCH, rival.key, f"button {_STYLE}", keeper(level), tag("span", words), icon("play")
    )


def suggestion(say: Voice, own: Result, rival: Result | None, review: str, *, at_risk: bool, unplayed: bool) -> Markup:
    """`review` is the address of the game's review, which stands in until the rival has a park to show."""
    if at_risk:
        return link_button("#history", say("end.back-up"), "download", _STYLE)
    if unplayed:
        return button(Action.TODAY, say("end.play-today"), "calendar", _STYLE)
    if rival and not rival.plot.loss:
        return _see_how(say, own, rival)
    return link_button(review, say("end.see-review"), "hint", _STYLE) if review else Markup()
