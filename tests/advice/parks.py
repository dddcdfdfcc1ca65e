"""Parks for the tests of advice, and the slow, plain search that they are checked against."""

from collections.abc import Iterator
from random import Random

from dinoland.rules.built_in import PARK_1
from dinoland.rules.deal import deal
from dinoland.rules.grid import Gates, Grid, parse_cell, parse_gate
from dinoland.rules.park import Park, Placement, build, cuts_gates_off, legal_placements, open_park
from dinoland.rules.route import Route, can_reach_exit, step_fault
from dinoland.rules.sheet import Sheet


def resized(width: int, height: int, may_mirror: bool = True) -> Sheet:
    centre = ((width // 2, height // 2),)
    return PARK_1._replace(name="resized", grid=Grid(width, height), centre=centre, may_mirror=may_mirror)


def place(face: int, at: str, turns: int = 0, mirrored: bool = False) -> Placement:
    return Placement(face, parse_cell(at), turns, mirrored)


def make_park(entrance: str, way_out: str, *placements: Placement, sheet: Sheet = PARK_1) -> Park:
    park = open_park(sheet, Gates(parse_gate(entrance), parse_gate(way_out)))
    for placement in placements:
        park = build(park, placement)
    return park


def random_park(seed: int, rounds: int = 6, sheet: Sheet = PARK_1, joined: bool = True) -> Park:
    """A park with any two gates, and as many of `rounds` enclosures as fit."""
    chance = Random(seed)
    entrance = chance.choice(sheet.grid.gates())
    way_out = chance.choice([gate for gate in sheet.grid.gates() if gate.cell != entrance.cell])
    park = open_park(sheet, Gates(entrance, way_out))
    for face in deal(str(seed)).faces[:rounds]:
        places = list(legal_placements(park, face))
        chance.shuffle(places)
        chosen = next((one for one in places if not (joined and cuts_gates_off(park, one))), None)
        if chosen is None:
            break
        park = build(park, chosen)
    return park


def every_route(park: Park, trail: Route = ()) -> Iterator[Route]:
    trail = trail or (park.gates.entrance.cell,)
    if trail[-1] == park.gates.exit.cell:
        yield trail
    elif can_reach_exit(park, trail):
        for cell in park.sheet.grid.neighbours(trail[-1]):
            if not step_fault(park, trail, cell):
                yield from every_route(park, (*trail, cell))
