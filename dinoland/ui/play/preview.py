"""What building an enclosure where it lies would do: by the rules alone, and to the forecast."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from dinoland.advice.forecast import Forecast
from dinoland.match.referee import Rules
from dinoland.pictures.forecast import footprints, points_lost, points_on_the_way, shade
from dinoland.pictures.marks import faults, frames
from dinoland.pictures.markup import join
from dinoland.rules.grid import Edge, cell_name
from dinoland.rules.park import Fault, Park, Placement, cuts_gates_off, placement_fault
from dinoland.rules.route import Route, sightings


class Preview(NamedTuple):
    fault: Fault | None = None
    cuts_off: bool = False
    ruins: frozenset[int] = frozenset()  # enclosures newly ruined, which may include itself
    breaks: tuple[Edge, ...] = ()


@lru_cache(maxsize=8)
def preview(park: Park, placement: Placement | None, rules: Rules) -> Preview:
    if placement is None:
        return Preview()
    if fault := placement_fault(park, placement) or rules.fault(park, placement):
        return Preview(fault)
    cuts_off = cuts_gates_off(park, placement)
    before, after = park.layout, park.with_placement(placement).layout
    ruins = after.ruined - before.ruined
    return Preview(None, cuts_off, ruins, tuple(edge for edge, owner in after.broken.items() if owner in ruins))


def fault_marks(fault: Fault) -> Markup:
    return frames(fault.cells, "wanted") if fault.code == "off-centre" else faults(fault.cells, fault.edges)


class Outlook(NamedTuple):
    """The forecasts of a round, each once it is known."""

    before: Park
    after: Park | None = None  # with the enclosure in hand, if it may be built where it lies
    now: Forecast | None = None
    then: Forecast | None = None

    @property
    def park(self) -> Park:
        return self.after or self.before

    @property
    def forecast(self) -> Forecast | None:
        """That of `park`."""
        return self.then if self.after else self.now

    @property
    def route(self) -> Route:
        return self.forecast.route if self.forecast else ()

    @property
    def change(self) -> int:
        now, then = self.now, self.then
        return (then.score or 0) - (now.score or 0) if now and then and now.exact and then.exact else 0


@lru_cache(maxsize=4)
def forecast_marks(outlook: Outlook, *, walk: bool, walked: int = 0) -> Markup:
    """Visitors have `walked` so many cells, and show the points of those themselves."""
    before, _, now, then = outlook
    route, known = outlook.route if walk else (), then or now
    lost = sightings(before, now.route) if walk and now and outlook.change < 0 else ()
    return join(
        shade(known.shut_off if known else ()),
        points_lost([seen for seen in lost if seen.cell not in route]),
        footprints(route, " ".join(map(cell_name, route)) or None),
        points_on_the_way([seen for seen in sightings(outlook.park, route) if seen.step >= walked]),
    )
