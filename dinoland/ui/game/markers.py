"""Whoever there is to beat, as markers on the track."""

from dinoland.match.plot import Task, Turn
from dinoland.match.standings import Result, table
from dinoland.records.stored.deals import deal_table
from dinoland.ui.game.game import Game
from dinoland.ui.play.jobs import Foresee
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


def rival_forecasts(game: Game, turn: Turn | None) -> dict[int, Foresee]:
    """By seat. A rival plays ahead, so its park is cut back to the player's round."""
    own = game.match.plots[turn.owner].park if turn and turn.task in (Task.BUILD, Task.WALK) else None
    return {
        index: Foresee(park._replace(placements=park.placements[: len(own.placements)]), game.setup.variants)
        for index, seat in enumerate(game.record.seats)
        if own and seat.rival and (park := game.match.plots[index].park)
        if len(park.placements) >= len(own.placements) or game.match.plots[index].loss
    }


def rival_markers(game: Game, turn: Turn, *, aided: bool) -> tuple[Marker, ...]:
    say, jobs = game.context.say, rival_forecasts(game, turn) if aided else {}
    own = game.match.plots[turn.owner].park

    def marker(index: int, level: str) -> Marker:
        job = jobs.get(index)
        if not (job and own and (forecast := game.context.jobs.answer(job))):
            return Marker(keeper_name(say, level), "…" if aided else "", 0, level=level)
        score = forecast.score if len(job.park.placements) == len(own.placements) else None
        return Marker(
            keeper_name(say, level), say("common.lost") if score is None else str(score), score or 0, level=level
        )

    playing = turn.task != Task.WALK_BACK and turn.owner == turn.actor
    return tuple(marker(index, seat.rival) for index, seat in enumerate(game.record.seats) if seat.rival and playing)
