"""The best route against trying every route. This runs on CPython and in the browser."""

from collections.abc import Callable
from time import perf_counter

from dinoland.advice.route.best import best_route
from dinoland.rules.park import Park
from dinoland.rules.route import Route, score, step_fault


def by_the_rules(park: Park, route: Route = ()) -> int:
    """Every route, stepped and scored by the engine's own rules."""
    route = route or (park.gates.entrance.cell,)
    if route[-1] == park.gates.exit.cell:
        return score(park, route)
    steps = (cell for cell in park.sheet.grid.neighbours(route[-1]) if not step_fault(park, route, cell))
    return max((by_the_rules(park, (*route, cell)) for cell in steps), default=-1)


def best_score(park: Park) -> int:
    best = best_route(park)
    return best.score if best else -1


def _timed(search: Callable[[Park], int], parks: list[Park]) -> tuple[list[int], float]:
    search(parks[0])  # Tables for the sheet are made on first use.
    start = perf_counter()
    return list(map(search, parks)), 1000 * (perf_counter() - start) / len(parks)


def route_times(parks: list[Park]) -> list[float]:
    """Mean milliseconds a park: the best route, and every route by the rules."""
    runs = [_timed(search, parks) for search in (best_score, by_the_rules)]
    if any(scores != runs[0][0] for scores, _ in runs):
        raise SystemExit("The best route disagrees with trying every route.")
    return [milliseconds for _, milliseconds in runs]
