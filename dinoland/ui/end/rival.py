"""The rival's score on the same deal."""

from markupsafe import Markup

from dinoland.match.record import LEVELS, Move, Record, Seat
from dinoland.match.standings import Result, results
from dinoland.pictures.markup import tag
from dinoland.pictures.tokens import icon
from dinoland.records.record_code import decode, encode
from dinoland.rules.deal import TAKEOVER
from dinoland.ui.context import Context
from dinoland.ui.errands import job
from dinoland.ui.parts.controls import button, errand_progress, level_select, row
from dinoland.ui.parts.frames import card, minus
from dinoland.ui.parts.standings import result_key
from dinoland.words import common, ending

_RIVAL_ID = 1  # fixed, so that one deal and level is always one job


class Rival:
    """It plays alone. In Takeover it inherits the same park as the player did."""

    def __init__(self, context: Context, own: Result) -> None:
        self._context = context
        self._setup, park = own.record.setup, own.plot.park
        self._inherited: tuple[Move, ...] = (
            (park.gates, park.placements[0]) if park and TAKEOVER in self._setup.variants else ()
        )
        self._ask(context.store.profile.level)

    def _ask(self, level: str) -> None:
        seat = Seat(_RIVAL_ID, rival=level, moves=self._inherited)
        self._level, self._job = level, job("turns", encode(Record(_RIVAL_ID, self._setup, (seat,))), 0)
        self._context.errands.ask(self._job)

    def choose_level(self, level: str) -> None:
        if level in LEVELS:
            self._context.errands.cancel(self._job)
            self._context.store.profile = self._context.store.profile._replace(level=level)
            self._ask(level)

    @property
    def result(self) -> Result | None:
        answer = self._context.errands.answers.get(self._job)
        return results(decode(answer))[0] if answer else None

    def view(self, on_show: Result | None) -> Markup:
        say, result = self._context.say, self.result
        label = tag("span", say(common.RIVAL_LEVEL), aria_hidden="true")
        level = row(icon("rival"), label, level_select(say, self._level), look="level")
        if not result:
            return card("", level, errand_progress(self._context, self._job), look="rival")
        score = result.plot.score
        line = tag("p", say(ending.RIVAL_OUT) if score is None else say(ending.RIVAL_SCORED, n=minus(score)))
        see = button("compare", say(ending.SEE_PARK), "eye", "quiet", value=result_key(result), on=on_show == result)
        return card("", level, row(line, see), look="rival")
