"""The score, against what the park allowed."""

from markupsafe import Markup

from dinoland.match.replay import replay
from dinoland.match.standings import Result
from dinoland.pictures.markup import Child, tag
from dinoland.ui.context import Context
from dinoland.ui.end.best_route import BestRoute
from dinoland.ui.parts.controls import button, row
from dinoland.ui.parts.frames import minus
from dinoland.ui.play.between import loss_reason
from dinoland.words import ending


class Verdict:
    def __init__(self, context: Context, own: Result) -> None:
        self._context, self._own = context, own
        self.best_route = BestRoute(context.errands, own) if own.plot.route else None
        self._best_spy_route = BestRoute(context.errands, own, spy=True) if own.plot.spy_route else None

    def points(self) -> str:
        say, score = self._context.say, self._own.plot.score
        return say(ending.CLOSED) if score is None else f"{minus(score)} {say(ending.POINTS, n=score)}"

    def yardstick(self) -> str:
        say, (record, owner, plot) = self._context.say, self._own
        if plot.loss or not self.best_route:
            return say.sentences(loss_reason(say, replay(record), owner), say(ending.KIND_WORD))
        best, spy = self.best_route.best, self._best_spy_route
        exact = ending.PERFECT if best.score == plot.own_score else ending.YARDSTICK
        return say.sentences(
            say(exact if best.exact else ending.YARDSTICK_FOUND, n=plot.own_score, best=best.score),
            say(ending.SPY_SUM, spy=plot.spy_score, best=spy.best.score) if spy else "",
        )

    def view(self, whose: Child, best_shown: bool | None) -> Markup:
        """`best_shown` is None where no route may be shown."""
        say, score = self._context.say, self._own.plot.score
        figure = toggle = None
        if score is not None:
            figure = tag("p", tag("b", minus(score)), tag("small", say(ending.POINTS, n=score)), class_="points")
        if self.best_route and best_shown is not None:
            label = ending.BEST_ROUTE if self.best_route.best.exact else ending.BEST_FOUND
            toggle = button("best", say(label), "star", "stacked", on=best_shown)
        return row(figure, tag("p", whose, self.yardstick(), id="spoken"), toggle, look="verdict")
