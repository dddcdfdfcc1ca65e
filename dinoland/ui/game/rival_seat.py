"""Keeps the rival playing, where it has a seat."""

from dinoland.ui.board.jobs import RivalTurns
from dinoland.ui.game.game import Game


def keep_rival_playing(game: Game, job: RivalTurns | None) -> RivalTurns | None:
    """Take the answer to `job` if it has come, and give the job that the rival is on now."""
    jobs = game.context.jobs
    while game.saved.mine:
        if job:
            if not (record := jobs.answer(job)):
                return job
            game.take_rival_moves(job.seat, record.seats[job.seat].moves)
        turn = next((turn for turn in game.match.turns if turn and game.record.seats[turn.actor].rival), None)
        if not turn:
            break
        job = RivalTurns(game.record, turn.actor)
        jobs.ask(job)
    return None
