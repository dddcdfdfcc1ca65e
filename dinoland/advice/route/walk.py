"""Following the lanes one route at a time, which is the quickest search in a crowded park."""

from typing import NamedTuple

from dinoland.advice.bitboard import Bitboard
from dinoland.advice.route.lanes import Lanes

_Trail = tuple[int, "_Trail"] | None  # the last cell, and the trail before it


class Path(NamedTuple):
    points: int  # without those of the first cell
    cells: tuple[int, ...]  # a bit each


def _unwound(trail: _Trail) -> tuple[int, ...]:
    cells = []
    while trail:
        cell, trail = trail
        cells.append(cell)
    return tuple(reversed(cells))


def walk_every_lane(bitboard: Bitboard, lanes: Lanes, start: int, most_steps: int) -> Path | None:
    """The shortest of the best paths from `start` to the exit. None if there is none, or `most_steps` are too few."""
    stride, plane, way_out = bitboard.board.stride, bitboard.board.plane, bitboard.board.exit
    odd, high = bitboard.solid | bitboard.wavy, bitboard.dashed | bitboard.wavy
    headings = (
        (0, stride, lanes.north, odd, high),
        (1, 0, lanes.east, odd >> plane, high >> plane),
        (stride, 0, lanes.south, odd >> 2 * plane, high >> 2 * plane),
        (0, 1, lanes.west, odd >> 3 * plane, high >> 3 * plane),
    )
    ways: dict[int, list[tuple[int, int]]] = {}
    best, best_trail = (-1, 0), None
    stack: list[tuple[int, int, int, _Trail]] = [(start, lanes.reached, 0, None)]
    for _ in range(most_steps):
        if not stack:
            return Path(best[0], _unwound(best_trail)) if best_trail else None
        cell, unwalked, points, trail = stack.pop()
        trail = cell, trail
        if cell == way_out:
            if (points, unwalked.bit_count()) > best:
                best, best_trail = (points, unwalked.bit_count()), trail
            continue
        if cell not in ways:
            ways[cell] = onward = []
            for up, down, lane, ones, twos in headings:
                if step := cell << up >> down & lane:
                    onward.append((step, (1 if step & ones else 0) + (2 if step & twos else 0)))
        for step, gain in ways[cell]:
            if step & unwalked:
                stack.append((step, unwalked ^ step, points + gain, trail))
    return None


def shortest_path(bitboard: Bitboard, lanes: Lanes, start: int) -> tuple[int, ...]:
    """The cells of a shortest path from `start` to the exit, which the lanes must reach."""
    stride = bitboard.board.stride
    trails: dict[int, _Trail] = {start: (start, None)}
    queue = [start]
    for cell in queue:
        for step in (
            cell >> stride & lanes.north,
            cell << 1 & lanes.east,
            cell << stride & lanes.south,
            cell >> 1 & lanes.west,
        ):
            if step and step not in trails:
                trails[step] = step, trails[cell]
                queue.append(step)
    return _unwound(trails[bitboard.board.exit])
