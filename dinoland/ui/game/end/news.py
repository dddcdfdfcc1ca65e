"""The card's row of news: a new thing for the album or a reminder, and how the keeper did."""

from markupsafe import Markup

from dinoland.match.standings import Result, rank
from dinoland.pictures.markup import tag
from dinoland.pictures.tokens import egg, keeper, keepsake
from dinoland.ui.core.actions import Action
from dinoland.ui.game.actions import GameAction
from dinoland.ui.game.end.achievements import Achievements
from dinoland.ui.widgets.controls import button, link_button, picture_button
from dinoland.ui.widgets.standings import points
from dinoland.words.names import keeper_name
from dinoland.words.voice import Voice


def keeper_news(say: Voice, own: Result, rival: Result) -> Markup:
    name, beaten = keeper_name(say, rival.seat.rival), rank([rival, own])[0].result is own
    message = "end.rival-out" if rival.plot.loss else "end.keeper-beaten" if beaten else "end.see-how"
    words = tag("span", say(message, name=name, score=points(say, rival)))
    style = "button quiet good-news" if beaten else "button quiet"
    return picture_button(GameAction.WATCH, rival.key, style, keeper(rival.seat.rival), words)


def own_news(say: Voice, achievements: Achievements, *, unplayed: bool) -> Markup | None:
    """`unplayed` if today's park is still to be finished."""
    if achievements.in_its_egg:
        words = tag("span", say("end.crack"))
        return picture_button(GameAction.CRACK, "", "button quiet good-news uncracked", egg(), words, id="crack")
    if thing := achievements.hatched:
        words = tag("span", tag("small", say("album.earned")), " ", say(f"thing.{thing}"))
        return tag("a", keepsake(thing), words, href="#album", class_="button quiet hatching", id="hatched")
    if achievements.at_risk:
        return link_button("#history", say("end.back-up"), "download", "quiet")
    return button(Action.TODAY, say("end.play-today"), "calendar", "quiet") if unplayed else None
