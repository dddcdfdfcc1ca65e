"""The best route against two ways of trying every route. This runs on CPython and in the browser."""

from collections.abc import Callable
from time import perf_counter

from dinoland.advice.route.best import best_route
from dinoland.rules.grid import OPPOSITE, SIDES, Cell, beside
from dinoland.rules.park import Park
from dinoland.rules.route import Route, points_ahead, score, step_fault


def by_the_rules(park: Park, route: Route = ()) -> int:
    """Every route, stepped and scored by the engine's own rules."""
    route = route or (park.gates.entrance.cell,)
    if route[-1] == park.gates.exit.cell:
        return score(park, route)
    steps = (cell for cell in park.sheet.grid.neighbours(route[-1]) if not step_fault(park, route, cell))
    return max((by_the_rules(park, (*route, cell)) for cell in steps), default=-1)


def by_tight_search(park: Park) -> int:
    """A plain depth-first search with its steps and points looked up in advance, and no pruning."""
    empty, (entrance, way_out) = park.layout.empty, park.gates
    steps = {
        cell: [(step, points_ahead(park, step, side)) for side in SIDES if (step := beside(cell, side)) in empty]
        for cell in empty
    }
    walked = {entrance.cell}

    def onward(cell: Cell, points: int) -> int:
        if cell == way_out.cell:
            return points
        best = -1
        for step, gain in steps[cell]:
            if step not in walked:
                walked.add(step)
                best = max(best, onward(step, points + gain))
                walked.remove(step)
        return best

    return onward(entrance.cell, points_ahead(park, entrance.cell, OPPOSITE[entrance.side]))


def best_score(park: Park) -> int:
    best = best_route(park)
    return best.score if best else -1


def _timed(search: Callable[[Park], int], parks: list[Park]) -> tuple[list[int], float]:
    search(parks[0])  # Tables for the sheet are made on first use.
    start = perf_counter()
    return list(map(search, parks)), 1000 * (perf_counter() - start) / len(parks)


def route_times(parks: list[Park]) -> list[float]:
    """Mean milliseconds a park: the best route, every route by the rules, and every route by a tight search."""
    runs = [_timed(search, parks) for search in (best_score, by_the_rules, by_tight_search)]
    if any(scores != runs[0][0] for scores, _ in runs):
        raise SystemExit("The best route disagrees with trying every route.")
    return [milliseconds for _, milliseconds in runs]
