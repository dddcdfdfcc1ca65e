"""The rival's score on the same deal."""

from markupsafe import Markup

from dinoland.match.record import Move, Record, Seat
from dinoland.match.replay import replay
from dinoland.match.standings import Result, results
from dinoland.pictures.markup import tag
from dinoland.pictures.tokens import keeper
from dinoland.ui.actions import Action
from dinoland.ui.context import Context
from dinoland.ui.play.jobs import RivalTurns
from dinoland.ui.widgets.controls import button, job_progress, level_select, row
from dinoland.ui.widgets.frames import card, minus
from dinoland.words.names import keeper_name

_RIVAL_ID = 1  # fixed, so that one deal and level is always one job
_MEAN_SCORES = {"easy": 13, "normal": 19, "expert": 27.5}  # from docs/rival.md


def keeper_above(score: float) -> str:
    return next((level for level, mean in _MEAN_SCORES.items() if mean > score), "hindsight")


class RivalCard:
    """It plays alone. Where a park is inherited, it gets the same one as the player did."""

    def __init__(self, context: Context, own: Result, level: str) -> None:
        self._context = context
        self._setup, park = own.record.setup, own.plot.park
        count = replay(own.record).rules.inherited
        self._inherited: tuple[Move, ...] = (park.gates, *park.placements[:count]) if park and count else ()
        self.level = level
        context.jobs.ask(self._job)

    @property
    def _job(self) -> RivalTurns:
        seat = Seat(_RIVAL_ID, rival=self.level, moves=self._inherited)
        return RivalTurns(Record(_RIVAL_ID, self._setup, (seat,)), 0)

    def choose_level(self, level: str) -> None:
        self._context.jobs.cancel(self._job)
        self.level = level
        self._context.jobs.ask(self._job)

    @property
    def result(self) -> Result | None:
        answer = self._context.jobs.answer(self._job)
        return results(answer)[0] if answer else None

    def view(self, on_show: Result | None) -> Markup:
        say, result = self._context.say, self.result
        level = row(keeper(self.level), level_select(say, self.level), style="level")
        if not result:
            return card("", level, job_progress(self._context, self._job), style="rival")
        score, name = result.plot.score, keeper_name(say, self.level)
        line = tag(
            "p",
            say("end.rival-out", name=name) if score is None else say("common.scored", name=name, score=minus(score)),
        )
        see = button(Action.COMPARE, say("end.see-park"), "eye", "quiet", value=result.key, on=on_show == result)
        return card("", level, row(line, see), style="rival")
