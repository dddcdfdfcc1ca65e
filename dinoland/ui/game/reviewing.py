"""The thinking behind a review. The end screen begins it, and the review's own screen takes it up."""

from dinoland.advice.ideas import Play
from dinoland.advice.review import Review, searches
from dinoland.match.standings import Result
from dinoland.match.variants import rules_of
from dinoland.records.stored.turning_points import note_turning_point
from dinoland.ui.board.jobs import TakeOver
from dinoland.ui.core.context import Context


class Reviewing:
    def __init__(self, context: Context, result: Result, key: str | None) -> None:
        """`key` is the game's, if it is the player's own, so that History can be told where it was decided."""
        park, setup = result.plot.park, result.record.setup
        assert park
        self._context, self._setup, self._own = context, setup, Play(park, result.plot.route or ())
        self._key = key if setup.is_base_game and not result.seat.practice else None
        self._jobs = {
            built: TakeOver(
                park._replace(placements=park.placements[:built]),
                setup.deal.faces[built:] if built < len(park.placements) else (),
                setup.variants,
            )
            for built in searches(self._own, rules_of(setup.variants))
        }
        for job in self._jobs.values():
            context.jobs.ask(job, lasting=True)

    @property
    def review(self) -> Review:
        answers = {built: self._context.jobs.answer(job) for built, job in self._jobs.items()}
        finds = {built: find for built, find in answers.items() if find}
        return Review(self._own, self._setup.deal.faces, rules_of(self._setup.variants), finds)

    @property
    def awaited(self) -> TakeOver | None:
        return next((job for job in self._jobs.values() if not self._context.jobs.answer(job)), None)

    def note_if_whole(self) -> None:
        if self._key and not self.awaited:
            step = (review := self.review).turning_point
            note_turning_point(self._context.store, self._key, step.built if step else None, step and review.idea(step))
            self._key = None
