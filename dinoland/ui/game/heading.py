"""Who and what a game is, in the line under its heading, and what is offered before its first move."""

from dinoland.match.standings import Result, table
from dinoland.pictures.markup import Child, tag
from dinoland.records.stored.inbox import deal_results
from dinoland.records.stored.store import FRIENDS
from dinoland.ui.game.actions import GameAction
from dinoland.ui.game.game import Game
from dinoland.ui.widgets.controls import button, link_button
from dinoland.ui.widgets.standings import standing_hook
from dinoland.words.names import deal_name, result_line, seat_name, with_labels


def friends_so_far(game: Game) -> list[Result]:
    """Those whose results have arrived, the latest first."""
    received = deal_results(game.context.store, game.setup, FRIENDS) if len(game.record.seats) == 1 else []
    listed = {id(standing.result) for ranking in table(received) for standing in ranking}
    return [result for result in reversed(received) if id(result) in listed]


def subtitle(game: Game, seat: int | None, friends: list[Result] | None) -> Child:
    """`friends` is None unless someone holds the pencil."""
    say, seats = game.context.say, game.record.seats
    name = deal_name(say, game.setup, year=False)
    if seat is None:
        return name
    if friends and seats[0].counts:
        return (
            tag("b", result_line(say, one.seat, one.plot.score), data_standing=standing_hook(one), class_="friend")
            for one in friends
        )
    who = (tag("b", seat_name(say, seats[seat])), " · ") if friends is not None and len(game.saved.mine) > 1 else None
    return who, with_labels(say, name, seats[seat])


def offers(game: Game) -> Child:
    if game.key:
        return None
    say, name = game.context.say, game.received and game.received.seats[0].name
    tutorial = link_button("#learn", say("game.new-here"), "learn", "offer")
    claim = button(GameAction.CLAIM, say("game.i-am", name=name) if name else say("game.mine"), style="offer")
    return None if game.context.store.profile.welcomed else tutorial, claim if game.received else None
