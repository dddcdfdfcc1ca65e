"""The score, against what the park allowed."""

from markupsafe import Markup

from dinoland.match.replay import replay
from dinoland.match.standings import Result
from dinoland.pictures.markup import Child, tag
from dinoland.rules.route import turned_round
from dinoland.ui.context import Context
from dinoland.ui.game.actions import GameAction
from dinoland.ui.game.end.best_route import RouteSearch
from dinoland.ui.widgets.controls import button, row
from dinoland.ui.widgets.frames import minus
from dinoland.words.names import loss_reason


class Verdict:
    def __init__(self, context: Context, own: Result) -> None:
        self._context, self._own = context, own
        park, route, spy_route = own.plot[:3]
        self.best_route = RouteSearch(context.jobs, park, route) if park and route else None
        self._best_back = RouteSearch(context.jobs, turned_round(park), spy_route) if park and spy_route else None

    def points(self) -> str:
        say, score = self._context.say, self._own.plot.score
        return say("end.closed") if score is None else f"{minus(score)} {say('end.points', n=score)}"

    def yardstick(self) -> str:
        say, (record, owner, plot, *_) = self._context.say, self._own
        if plot.loss or not self.best_route:
            return say.sentences(loss_reason(say, replay(record), owner), say("end.kind-word"))
        best, best_back = self.best_route.best, self._best_back.best.score if self._best_back else 0
        exact = "end.perfect" if best.score == plot.own_score else "end.yardstick"
        return say.sentences(
            say(exact if best.exact else "end.yardstick-found", n=plot.own_score, best=best.score),
            *(say(f"variant.{name}.sum", n=abs(points), best=best_back) for name, points in plot.extras),
        )

    def view(self, whose: Child, best_shown: bool | None) -> Markup:
        """`best_shown` is None where no route may be shown."""
        say, score = self._context.say, self._own.plot.score
        figure = toggle = None
        if score is not None:
            figure = tag("p", tag("b", minus(score)), tag("small", say("end.points", n=score)), class_="points")
        if self.best_route and best_shown is not None:
            label = "end.best-route" if self.best_route.best.exact else "end.best-found"
            toggle = button(GameAction.BEST, say(label), "star", "stacked", on=best_shown)
        return row(figure, tag("p", whose, self.yardstick(), id="spoken"), toggle, style="verdict")
