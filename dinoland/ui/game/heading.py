"""Who and what a game is, in the line under its heading, and what is offered beside the status."""

from dinoland.match.standings import Result, table
from dinoland.pictures.markup import Child, tag
from dinoland.records.stored.inbox import deal_table
from dinoland.ui.game.actions import GameAction
from dinoland.ui.game.game import Game
from dinoland.ui.widgets.controls import button, link_button
from dinoland.ui.widgets.standings import standing_hook
from dinoland.words.names import deal_name, named_results, result_line, seat_name, with_labels


def friends_so_far(game: Game) -> list[Result]:
    """Everyone else who has finished, with the one whose link this is first."""
    store, received = game.context.store, game.received

    def is_own(result: Result) -> bool:
        return bool(result.face) and result.seat.id == store.player.id

    everyone = deal_table(store, game.setup) if len(game.record.seats) == 1 else []
    others = named_results(game.context.say, [result for result in everyone if not is_own(result)], is_own)
    listed = [result for ranking in table(others) for _, result in ranking]
    return sorted(listed, key=lambda result: not (received and result.record.id == received.id))


def subtitle(game: Game, seat: int | None, friends: list[Result] | None) -> Child:
    """`friends` is None unless someone holds the pencil."""
    say, seats = game.context.say, game.shown.seats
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
    say, received = game.context.say, game.received
    name = received and len(received.seats) == 1 and received.seats[0].name
    tutorial = link_button("#learn", say("game.new-here"), "learn", "offer")
    claim = button(GameAction.CLAIM, say("game.i-am", name=name) if name else say("game.mine"), style="offer")
    return None if game.key or game.context.store.settings.welcomed else tutorial, claim if received else None
