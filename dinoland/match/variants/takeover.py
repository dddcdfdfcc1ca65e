"""Takeover (才不讓你白手起家呢): you draw the gates and build the first enclosure of the next player's park."""

from collections.abc import Sequence

from dinoland.match.plot import Plot, Task, Turn
from dinoland.match.referee import Referee, Variant
from dinoland.rules.grid import Gates
from dinoland.rules.park import open_park
from dinoland.rules.refusal import Illegal
from dinoland.rules.sheet import ROUNDS


def _set_up(referee: Referee, owner: int) -> Plot:
    actor = referee.neighbour(owner, -1)
    gates = referee.take(Turn(actor, owner, Task.GATES), Gates)
    if gates is None:
        return Plot()
    park = open_park(referee.setup.sheet, gates)
    if not referee.rules.fits(park, referee.deal.faces[0]):
        raise Illegal("gates-leave-no-room")
    return Plot(referee.build_next(actor, owner, park) or park)


def _has_six(plot: Plot) -> bool:
    return bool(plot.park and plot.route and len(plot.park.placements) == ROUNDS)


def _five_lose_to_six(plot: Plot, plots: Sequence[Plot]) -> Plot:
    return plot._replace(loss="five") if plot.route and not _has_six(plot) and any(map(_has_six, plots)) else plot


VARIANT = Variant("takeover", 2, first_turns=_set_up, inherited=1, keeps_route=(1, ROUNDS), settle=_five_lose_to_six)
