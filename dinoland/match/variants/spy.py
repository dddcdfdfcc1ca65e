"""Corporate Spy (商業間諜): the next player walks your park from the exit, and their points come off your score."""

from collections.abc import Sequence

from dinoland.match.plot import Plot, Task, Turn
from dinoland.match.referee import Referee, Variant
from dinoland.rules.route import turned_round
from dinoland.rules.sheet import ROUNDS


def _spy_on(referee: Referee, owner: int, plots: Sequence[Plot]) -> Plot:
    plot, spy = plots[owner], referee.neighbour(owner, 1)
    if not (plot.park and plot.route and not plot.loss and plots[spy].played):
        return plot
    # Whether a park with fewer enclosures counts is not known until every other is played.
    if len(plot.park.placements) < ROUNDS and not all(other.played for other in plots):
        return plot
    return plot._replace(spy_route=referee.walk(Turn(spy, owner, Task.WALK_BACK), turned_round(plot.park)))


def _less_the_spys(plot: Plot) -> int:
    return -plot.spy_score


VARIANT = Variant("spy", flag=1, last_turns=_spy_on, points=_less_the_spys, walked_back=True)
