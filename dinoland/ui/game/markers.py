"""Whoever there is to beat, as markers on the track."""

from dinoland.match.plot import Task, Turn
from dinoland.match.standings import Result, table
from dinoland.records.stored.deals import deal_table
from dinoland.ui.game.game import Game
from dinoland.ui.widgets.meter import Marker
from dinoland.ui.widgets.standings import points, standing_hook
from dinoland.words.names import keeper_name, named_results, short_name, with_labels
from dinoland.words.voice import Voice


def result_marker(say: Voice, result: Result) -> Marker:
    seat = result.seat
    name = short_name(say, seat)
    note = with_labels(say, points(say, result), seat)
    return Marker(
        name,
        note,
        result.plot.score or 0,
        None if seat.rival and len(result.record.seats) == 1 else standing_hook(result),
        seat.rival,
    )


def friend_markers(game: Game) -> tuple[Marker, ...]:
    """Everyone else who has finished, with the one whose link this is first."""
    say, store, received = game.context.say, game.context.store, game.received
    everyone = deal_table(store, game.setup) if len(game.record.seats) == 1 else []
    others = named_results(say, [result for result in everyone if not store.is_players(result)], store.is_players)
    listed = [result for ranking in table(others) for _, result in ranking]
    listed.sort(key=lambda result: not (received and result.record.id == received.id))
    return tuple(result_marker(say, result) for result in listed)


def rival_markers(game: Game, turn: Turn) -> tuple[Marker, ...]:
    """A rival that is building too. It has no score until the end."""
    building = turn.task == Task.BUILD and turn.owner == turn.actor
    levels = (seat.rival for seat in game.record.seats if seat.rival and building)
    return tuple(Marker(keeper_name(game.context.say, level), "", 0, level=level) for level in levels)
