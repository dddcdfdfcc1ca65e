"""The best route through a park. The spy's is the best through `turned_round(park)`."""

from typing import NamedTuple

from dinoland.advice.bitboard import Bitboard, bitboard_of, cell_at, index_of, look_index
from dinoland.advice.route.lanes import Lanes, lanes_of
from dinoland.advice.route.reroute import reroute
from dinoland.advice.route.sweep import sweep, sweep_exactly
from dinoland.advice.route.walk import Path, walk_every_lane
from dinoland.advice.thinking import Thinking, between, finish
from dinoland.rules.park import Park
from dinoland.rules.route import Route, headings

# Budgets, in patterns carried past a cell by the sweep. On CPython they take about 30 ms and 3 s.
QUICK = 50_000
PATIENT = 4_000_000
_SWEEP_PERCENT = 70  # The rest of a budget goes on bettering what the sweep found.

# Beyond these, sweeping is quicker than walking.
_MOST_CELLS_TO_WALK = 32
_MOST_STEPS_TO_WALK = 3000


class Best(NamedTuple):
    route: Route
    score: int
    exact: bool  # False if the budget ran out, so that this is only the best found


def is_crowded(lanes: Lanes) -> bool:
    return lanes.reached.bit_count() <= _MOST_CELLS_TO_WALK


def best_path(bitboard: Bitboard, lanes: Lanes, start: int, budget: int | None) -> Thinking[tuple[Path, bool]]:
    """A path from `start` to the exit, which the lanes must reach, and whether it is surely the best."""
    if is_crowded(lanes) and (path := walk_every_lane(bitboard, lanes, start, _MOST_STEPS_TO_WALK)):
        return path, True
    if budget is None:
        return (yield from sweep_exactly(bitboard, lanes, start)), True
    share = _SWEEP_PERCENT / 100
    search = sweep(bitboard, lanes, start, budget * _SWEEP_PERCENT // 100)
    path, exact, work = yield from between(0, share, search)
    if path and exact:
        return path, True
    return (yield from between(share, 1, reroute(bitboard, lanes, start, path, budget - work))), False


def search_route(park: Park, trail: Route = (), budget: int | None = None) -> Thinking[Best | None]:
    """The best whole route that starts with the legal `trail`, or None if there is none. It is exact with no budget."""
    grid, bitboard = park.sheet.grid, bitboard_of(park)
    trail = trail or (park.gates.entrance.cell,)
    so_far = bitboard.points(
        sum(1 << look_index(grid, *look) for look in zip(trail, headings(park, trail), strict=True))
    )
    if trail[-1] == park.gates.exit.cell:
        return Best(trail, so_far, exact=True)
    walked = [1 << index_of(grid, cell) for cell in trail]
    lanes = lanes_of(bitboard, walked[-1], sum(walked))
    if not lanes.reached & bitboard.board.exit:
        return None
    path, exact = yield from best_path(bitboard, lanes, walked[-1], budget)
    onward = [cell_at(grid, cell.bit_length() - 1) for cell in path.cells[1:]]
    return Best((*trail, *onward), so_far + path.points, exact)


def best_route(park: Park, trail: Route = (), budget: int | None = None) -> Best | None:
    return finish(search_route(park, trail, budget))
