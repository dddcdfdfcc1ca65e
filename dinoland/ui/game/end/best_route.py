"""The best route through a finished park."""

from dinoland.advice.route.best import QUICK, Best, best_route
from dinoland.rules.park import Park
from dinoland.rules.route import Route, score
from dinoland.ui.board.jobs import BestRoute
from dinoland.ui.core.jobs import Jobs


class RouteSearch:
    """A quick search at once, which is nearly always exact, and a patient one in the worker if not."""

    def __init__(self, jobs: Jobs, park: Park, walked: Route) -> None:
        self._jobs, self._job = jobs, BestRoute(park)
        self._found = best_route(park, budget=QUICK), Best(walked, score(park, walked), exact=False)
        if not self.best.exact:
            jobs.ask(self._job)

    @property
    def best(self) -> Best:
        found = filter(None, (*self._found, self._jobs.answer(self._job)))
        return max(found, key=lambda best: (best.score, best.exact))
