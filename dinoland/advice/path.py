"""What the page fills in of the player's path.

It must never find points, so nothing here looks at a fence: a way is chosen by its length, among the free cells.
"""

from collections.abc import Iterator, Set
from functools import lru_cache
from itertools import pairwise

from dinoland.rules.grid import OPPOSITE, STEPS, Cell, Gates, distance, heading
from dinoland.rules.park import Park
from dinoland.rules.route import Route, step_fault
from dinoland.rules.sheet import Sheet

_Step = tuple[int, int]

# After each step, the steps to try next. Straight on comes first, so that a way has few bends.
_ONWARD = {(x, y): ((x, y), (-y, x), (y, -x), (-x, -y)) for x, y in STEPS.values()}


def _last_step(way: Route, otherwise: _Step) -> _Step:
    return (way[-1][0] - way[-2][0], way[-1][1] - way[-2][1]) if len(way) > 1 else otherwise


def _ways_on(start: Route, free: Set[Cell], ends: Set[Cell], first: _Step = STEPS["e"]) -> Iterator[Route]:
    """The cells that lead on from `start` to each of `ends`, nearest first. No way crosses `start` or another end."""
    reached = set(start)
    queue: list[tuple[Cell, _Step, Route]] = [(start[-1], _last_step(start, first), ())]
    for (x, y), arrival, way in queue:
        for step in _ONWARD[arrival]:
            cell = x + step[0], y + step[1]
            if cell in free and cell not in reached:
                reached.add(cell)
                if cell in ends:
                    yield (*way, cell)
                else:
                    queue.append((cell, step, (*way, cell)))


def way_on(start: Route, free: Set[Cell], ends: Set[Cell], first: _Step = STEPS["e"]) -> Route:
    """The cells after `start` on a shortest way to one of `ends`. It is empty if there is no way."""
    return next(_ways_on(start, free, ends, first), ())


def _bridge(start: Route, free: Set[Cell], rest: Route) -> Route:
    """The shortest way back to `rest`. A way that skips loops of it counts as longer by the steps that they add."""
    places = {cell: index for index, cell in enumerate(rest)}

    def cost(way: Route) -> tuple[int, int]:
        skipped = places[way[-1]]
        return len(way) + skipped - distance(rest[0], way[-1]), skipped

    best: Route = ()
    for way in _ways_on(start, free, places.keys()):
        if best and len(way) > cost(best)[0]:
            break
        best = min(best or way, way, key=cost)
    return best


def rejoined(start: Route, old: Route, free: Set[Cell]) -> Route | None:
    """`start`, and then as much of the rest of the whole path `old` as is still free. None if `start` is a dead end."""
    parting = next(cell for cell in reversed(start) if cell in old)
    path, rest = start, old[old.index(parting) + 1 :]
    while path[-1] != old[-1]:
        is_open = rest[0] in free and rest[0] not in path and distance(path[-1], rest[0]) == 1
        if way := rest[:1] if is_open else _bridge(path, free, rest):
            path, rest = path + way, rest[rest.index(way[-1]) + 1 :]
        elif len(path) > len(start):
            path = path[:-1]
        else:
            return None
    return path


@lru_cache(maxsize=8)
def detoured(path: Route, park: Park) -> Route | None:
    """A whole path, led round whatever now stands on it. None if the gates are cut off."""
    free = park.layout.empty
    return path if free.issuperset(path) else rejoined(path[:1], path, free)


def shortest_path(park: Park) -> Route:
    """The gates must be joined."""
    (cell, side), way_out = park.gates
    return (cell, *way_on((cell,), park.layout.empty, {way_out.cell}, STEPS[OPPOSITE[side]]))


def _bends(path: Route) -> int:
    return sum(before != after for before, after in pairwise(map(heading, path, path[1:])))


def _paths_through(centre: Cell, start: Cell, end: Cell, free: Set[Cell]) -> Iterator[Route]:
    """The first half may stand in the second's way, so it sets out in each direction in turn."""
    for step in STEPS.values():
        half = (start, *way_on((start,), free - {end}, {centre}, step))
        if half[-1] == centre and (onward := way_on(half, free, {end})):
            yield half + onward


@lru_cache(maxsize=4)
def _through_the_centre(sheet: Sheet, gates: Gates) -> Route:
    free, (start, end) = frozenset(sheet.grid.cells()), (gate.cell for gate in gates)
    best: Route = ()
    for least, centre in sorted((distance(start, cell) + distance(cell, end), cell) for cell in sheet.centre):
        if best and len(best) <= least + 1:
            break
        backwards = (path[::-1] for path in _paths_through(centre, end, start, free))
        found = filter(None, (best, *_paths_through(centre, start, end, free), *backwards))
        best = min(found, key=lambda path: (len(path), _bends(path)), default=())
    return best or shortest_path(Park(sheet, gates))


def first_path(park: Park) -> Route:
    """The path of a player who has never bent it. It begins through a centre cell, so that round 1 can score."""
    path = _through_the_centre(park.sheet, park.gates)
    for built in range(1, len(park.placements) + 1):
        path = detoured(path, park._replace(placements=park.placements[:built])) or path
    return path


def legal_start(park: Park, cells: Route) -> Route:
    """As much of some stored cells as visitors can walk. That is at least the entrance."""
    route: Route = (park.gates.entrance.cell,)
    for cell in cells[1:] if cells[:1] == route else ():
        if step_fault(park, route, cell):
            break
        route += (cell,)
    return route


def completed(park: Park, start: Route) -> Route:
    """As much of `start` as is no dead end, and then a shortest way to the exit. The gates must be joined."""
    way_out = park.gates.exit.cell
    while start[-1] != way_out:
        onward = way_on(start, park.layout.empty, {way_out})
        start = start + onward if onward else start[:-1]
    return start
