"""The best route through a finished park."""

import json

from dinoland.advice.best import QUICK, Best, best_route
from dinoland.match.standings import Result
from dinoland.records.record_code import encode
from dinoland.rules.grid import parse_cell
from dinoland.rules.route import turned_round
from dinoland.ui.errands import Errands, job


class BestRoute:
    """A quick search at once, which is nearly always exact, and a patient one in the worker if not."""

    def __init__(self, errands: Errands, result: Result, spy: bool = False) -> None:
        park, plot = result.plot.park, result.plot
        assert park
        self._errands = errands
        self._job = job("route", encode(result.record), result.owner, spy, "")
        walked = (
            Best(plot.spy_route or (), plot.spy_score, False) if spy else Best(plot.route or (), plot.own_score, False)
        )
        self._found = [best_route(turned_round(park) if spy else park, budget=QUICK) or walked, walked]
        if not self._found[0].exact:
            errands.ask(self._job)

    @property
    def best(self) -> Best:
        found = list(self._found)
        if answer := self._errands.answers.get(self._job):
            cells, score, exact = json.loads(answer)
            found.append(Best(tuple(map(parse_cell, cells)), score, exact))
        return max(found, key=lambda best: (best.score, best.exact))
