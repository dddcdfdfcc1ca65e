"""Bettering a path through a park too open to solve, one window at a time, with the rest of it held fixed."""

from collections.abc import Iterator
from itertools import pairwise

from dinoland.advice.bitboard import Bitboard, index_of
from dinoland.advice.route.lanes import Lanes
from dinoland.advice.route.sweep import sweep
from dinoland.advice.route.walk import Path, shortest_path
from dinoland.advice.thinking import Thinking, between
from dinoland.rules.grid import Grid

_SMALLEST_WINDOW = 3


def _windows(grid: Grid, breadth: int) -> Iterator[int]:
    """Overlapping blocks of cells, `breadth` one way and twice that the other."""
    for across, down in (breadth, 2 * breadth), (2 * breadth, breadth):
        width, height = min(across, grid.width), min(down, grid.height)
        block = sum(1 << index_of(grid, cell) for cell in Grid(width, height).cells())
        for top in [*range(0, grid.height - height, height // 2), grid.height - height]:
            for left in [*range(0, grid.width - width, width // 2), grid.width - width]:
                yield block << top * (grid.width + 1) + left


def _steps(bitboard: Bitboard, cells: tuple[int, ...]) -> list[int]:
    """The cells that a path enters with each heading."""
    stride, steps = bitboard.board.stride, [0] * 4
    for cell, step in pairwise(cells):
        steps[(cell >> stride, cell << 1, cell << stride, cell >> 1).index(step)] |= step
    return steps


def _narrowed(bitboard: Bitboard, lanes: Lanes, cells: tuple[int, ...], window: int) -> Lanes:
    """The path's own steps, and the lanes within `window`."""
    stride, inside = bitboard.board.stride, window & lanes.reached
    north, east, south, west = _steps(bitboard, cells)
    return lanes._replace(
        north=north | lanes.north & inside & inside >> stride,
        east=east | lanes.east & inside & inside << 1,
        south=south | lanes.south & inside & inside << stride,
        west=west | lanes.west & inside & inside >> 1,
        reached=sum(cells) | inside,
    )


def _plainest(bitboard: Bitboard, lanes: Lanes, start: int) -> Path:
    cells = shortest_path(bitboard, lanes, start)
    looks = sum(steps << heading * bitboard.board.plane for heading, steps in enumerate(_steps(bitboard, cells)))
    return Path(bitboard.points(looks), cells)


def reroute(bitboard: Bitboard, lanes: Lanes, start: int, path: Path | None, budget: int) -> Thinking[Path]:
    """`path`, or else the shortest, bettered until the budget is spent. Windows grow whenever they stop helping."""
    grid, breadth, spent = bitboard.board.grid, _SMALLEST_WINDOW, 0
    path = path or _plainest(bitboard, lanes, start)
    while breadth <= min(grid):
        before = path.points
        for window in _windows(grid, breadth):
            if spent >= budget:
                return path
            if window & sum(path.cells):
                narrowed = _narrowed(bitboard, lanes, path.cells, window)
                search = sweep(bitboard, narrowed, start, budget - spent, required=narrowed.reached & ~window)
                found, _, work = yield from between(spent / budget, spent / budget, search)
                spent += work
                if found and (found.points, -len(found.cells)) >= (path.points, -len(path.cells)):
                    path = found
        breadth += path.points == before
    return path
