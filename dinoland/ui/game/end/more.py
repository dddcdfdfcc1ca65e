"""All that the card leaves out."""

from math import ceil

from markupsafe import Markup

from dinoland.match.record import Setup
from dinoland.match.standings import Result, fits_a_table
from dinoland.pictures.markup import Child, tag
from dinoland.pictures.tokens import icon, story
from dinoland.records.codes.links import address, table_address
from dinoland.records.codes.record_code import encode
from dinoland.records.stored.store import game_name
from dinoland.ui.core.context import Context
from dinoland.ui.game.actions import GameAction
from dinoland.ui.game.end.company import Company
from dinoland.ui.game.end.verdict import Verdict
from dinoland.ui.game.game import Game
from dinoland.ui.game.opening import has_finished
from dinoland.ui.widgets.controls import button, link_button, picture_button, row
from dinoland.ui.widgets.frames import card
from dinoland.words.voice import Voice

_WEEKEND = {5: "spy", 6: "takeover"}


def review_address(game: Game, own: Result) -> str:
    """Empty for somebody else's game."""
    seat = str(own.owner) if len(game.record.seats) > 1 else ""
    return address("review", game_name(game.key or ""), seat=seat) if game.saved.mine else ""


def weekend_match(context: Context) -> Setup | None:
    """Saturday's and Sunday's variant, until the player has finished it."""
    variant = _WEEKEND.get(context.today.weekday())
    setup = Setup(context.today.isoformat(), variants=frozenset({variant})) if variant else None
    return setup if setup and not has_finished(context, setup) else None


def weekend_button(context: Context) -> Markup | None:
    if not (setup := weekend_match(context)):
        return None
    say, (name,) = context.say, setup.variants
    words = tag("span", say(f"variant.{name}.name"), " ", tag("small", say(f"weekend.{name}")))
    return picture_button(GameAction.WEEKEND, name, "button quiet illustrated", story(name), words, icon("next"))


def best_route_row(say: Voice, verdict: Verdict, shown: bool) -> Markup | None:
    if not verdict.best_route:
        return None
    label = say("end.best-route" if verdict.best_route.best.exact else "end.best-found")
    return row(
        tag("p", verdict.yardstick()), button(GameAction.BEST, label, "star", "quiet", on=shown), style="verdict"
    )


def _table_button(game: Game, company: Company) -> Markup:
    """A table that no link can carry is sent as text."""
    label = game.context.say("end.share-table")
    if fits_a_table(game.setup) and not company.is_closed:
        return link_button(table_address(game.setup), label, "friends", "stacked")
    return button(GameAction.TABLE, label, "friends", "stacked", value="share")


def tiles(game: Game, own: Result, company: Company) -> Markup:
    say = game.context.say
    return tag(
        "div",
        link_button(review_address(game, own), say("end.review"), "hint", "stacked"),
        button(GameAction.AGAIN, say("end.again"), "again", "stacked"),
        button(GameAction.WATCH, say("end.replay"), "play", "stacked", value=own.key),
        _table_button(game, company) if any(not one.seat.rival for one in company.others(own)) else None,
        class_="tiles",
    )


def pictures(game: Game, own: Result) -> Markup:
    say = game.context.say

    def picture(name: str, note: str, *ways: Child) -> Markup:
        return row(tag("p", say(name), tag("small", say(note))), ways, style="keepsake")

    def ways(action: GameAction, name: str) -> Child:
        save = button(action, say("end.save", name=say(name)), "download", "bare", value="save")
        return save, button(action, say("end.send", name=say(name)), "share", "bare", value="share")

    colouring_page = address("print", park=encode(game.sent), seat=str(own.owner or ""))
    return card(
        say("end.pictures"),
        picture("end.medal-card", "end.spoils-nothing", ways(GameAction.CARD, "end.medal-card")),
        picture("end.park-picture", "end.spoils", ways(GameAction.PICTURE, "end.park-picture")),
        picture("end.colour-in", "end.spoils", link_button(colouring_page, say("end.colour-in"), "print", "bare")),
    )


def countdown(context: Context) -> Markup:
    hours, minutes = divmod(ceil(context.device.until_midnight().total_seconds() / 60), 60)
    return tag("p", context.say("end.next-daily", hours=hours, minutes=minutes), class_="tomorrow")
