"""What building an enclosure where it lies would do, by the rules alone."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from dinoland.match.referee import Rules
from dinoland.pictures.marks import faults, frames
from dinoland.rules.grid import Edge
from dinoland.rules.park import Fault, Park, Placement, cuts_gates_off, placement_fault


class Preview(NamedTuple):
    park: Park  # with the enclosure if it may be built there and leaves the gates joined, and else without it
    fault: Fault | None = None
    cuts_off: bool = False
    ruins: frozenset[int] = frozenset()  # enclosures newly ruined, which may include itself
    breaks: tuple[Edge, ...] = ()


@lru_cache(maxsize=8)
def preview(park: Park, placement: Placement | None, rules: Rules) -> Preview:
    if placement is None:
        return Preview(park)
    if fault := placement_fault(park, placement) or rules.fault(park, placement):
        return Preview(park, fault)
    cuts_off, built = cuts_gates_off(park, placement), park.with_placement(placement)
    ruins = built.layout.ruined - park.layout.ruined
    breaks = tuple(edge for edge, owner in built.layout.broken.items() if owner in ruins)
    return Preview(park if cuts_off else built, None, cuts_off, ruins, breaks)


def fault_marks(fault: Fault) -> Markup:
    return frames(fault.cells, "wanted") if fault.code == "off-centre" else faults(fault.cells, fault.edges)
