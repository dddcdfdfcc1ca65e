"""The best path through an open park, by dynamic programming over a frontier that sweeps across it cell by cell.

Behind the frontier lie strands of the path. All that matters to the rest is where each strand's head and tail cross the
frontier, so only the best way to make each such pattern is kept: a few thousand for a park seven cells wide.

A pattern is an integer with a field for each *slot*, a place where a strand can cross: one for each column, one for
each row, and four for the gates. A field names the slot at the strand's other end, and says if this end is the head.
"""

from functools import lru_cache
from typing import NamedTuple

from dinoland.advice.bitboard import Bitboard, cell_at, indices
from dinoland.advice.route.lanes import Lanes
from dinoland.advice.route.walk import Path
from dinoland.advice.thinking import Thinking, between

_NORTH, _EAST, _SOUTH, _WEST = range(4)
_OUTSIDE_START, _START, _END, _OUTSIDE_END, _FIRST_COLUMN = range(1, 6)
_FIELD_BITS = 6
_FIELD = (1 << _FIELD_BITS) - 1
# Points come first, then few steps, then few turns.
_POINT, _STEP, _TURN = 1 << 16, 1 << 8, 1
_HEAD_BITS = ((1 << 32 * _FIELD_BITS) - 1) // _FIELD  # the lowest bit of every field
_FEW_STRANDS = 4
_LEAST_CAPACITY = 200  # With fewer patterns than this, a sweep seldom ends with a path.
_PATTERNS_PER_PAUSE = 200
_WORK_PER_NEW_CASE = 10  # Working out a cell's moves costs about as much as carrying this many patterns.

_Patterns = dict[int, int]  # the worth of the best way to make each


class _Crossing(NamedTuple):
    slot: int
    heading: int | None  # None at a gate


class _Junction(NamedTuple):
    """A cell as the sweep meets it."""

    place: int  # the index of its bit
    behind: tuple[tuple[int, int | None], ...]  # slots by which a strand may have come, and the heading of a step in
    ways_in: tuple[_Crossing, ...]  # from the cells still to be swept
    ways_out: tuple[_Crossing, ...]
    points: tuple[int, ...]  # by heading
    plane: int


class Swept(NamedTuple):
    path: Path | None
    exact: bool  # False if patterns were dropped to keep within the budget, which may have lost every path
    work: int


def _strand(tail: int, head: int) -> int:
    return (head << 1) << tail * _FIELD_BITS | (tail << 1 | 1) << head * _FIELD_BITS


_NOTHING_YET = _strand(_OUTSIDE_START, _START) + _strand(_END, _OUTSIDE_END)
_WHOLE = _strand(_OUTSIDE_START, _OUTSIDE_END)


def _junction(bitboard: Bitboard, lanes: Lanes, start: int, index: int) -> _Junction:
    board, cell = bitboard.board, 1 << index
    x, y = cell_at(board.grid, index)
    column, row = _FIRST_COLUMN + x, _FIRST_COLUMN + board.grid.width + y
    behind: list[tuple[int, int | None]] = [(column, _SOUTH), (row, _EAST)]
    behind += [(slot, None) for slot, gate in ((_START, start), (_END, board.exit)) if gate == cell]
    ways_in = (column, _NORTH, lanes.north), (row, _WEST, lanes.west)
    ways_out = (column, _SOUTH, lanes.south >> board.stride), (row, _EAST, lanes.east >> 1)
    return _Junction(
        index,
        tuple(behind),
        tuple(_Crossing(slot, heading) for slot, heading, lane in ways_in if lane & cell),
        tuple(_Crossing(slot, heading) for slot, heading, lane in ways_out if lane & cell),
        tuple(bitboard.points(cell << heading * board.plane) for heading in range(4)),
        board.plane,
    )


def _worth(junction: _Junction, heading_in: int | None, heading_out: int | None) -> int:
    """What passing through a cell adds: its merit, above one bit that records the step in."""
    if heading_in is None:
        return 0
    merit = junction.points[heading_in] * _POINT - _STEP - _TURN * (heading_in != heading_out)
    return (merit << 4 * junction.plane) + (1 << heading_in * junction.plane + junction.place)


@lru_cache(maxsize=256)
def _known_moves(junction: _Junction, required: bool) -> dict[int, list[tuple[int, int]]]:
    """Filled as cases are met. Parks that differ by one enclosure share most of their junctions."""
    return {}


def _moves(junction: _Junction, pattern: int, required: bool) -> list[tuple[int, int]]:
    """Each way to deal with a cell, as what it adds to the pattern and to the worth."""
    arriving, leaving, removed = [], [], 0
    for slot, heading in junction.behind:
        if field := pattern >> slot * _FIELD_BITS & _FIELD:
            far_end = field >> 1
            if field & 1:
                arriving.append(_Crossing(far_end, heading))
                removed += _strand(far_end, slot)
            else:
                leaving.append(_Crossing(far_end, None if heading is None else heading ^ 2))
                removed += _strand(slot, far_end)
    if len(arriving) > 1 or len(leaving) > 1:
        return []
    if arriving and leaving and any(slot == arriving[0].slot for slot, _ in junction.behind):
        return []  # The two ends of one strand would close a loop.
    moves = [] if removed or required else [(0, 0)]
    for tail, heading_in in arriving or junction.ways_in:
        for head, heading_out in leaving or junction.ways_out:
            if tail != head:
                moves.append((_strand(tail, head) - removed, _worth(junction, heading_in, heading_out)))
    return moves


def _path(bitboard: Bitboard, start: int, worth: int) -> Path:
    stride, plane = bitboard.board.stride, bitboard.board.plane
    looks = worth & (1 << 4 * plane) - 1
    following = {}
    for look in indices(looks):
        heading, index = divmod(look, plane)
        following[1 << index + (stride, -1, -stride, 1)[heading]] = 1 << index
    cells = [start]
    while cells[-1] in following:
        cells.append(following[cells[-1]])
    return Path(bitboard.points(looks), tuple(cells))


def _thinned(bitboard: Bitboard, patterns: _Patterns, capacity: int) -> Thinking[_Patterns]:
    """About `capacity` of the best patterns.

    Many strands gather many points but seldom join up, so patterns compete only with those of as many strands.
    """
    ranks: dict[tuple[int, int], list[int]] = {}
    for count, (pattern, worth) in enumerate(patterns.items(), 1):
        ranks.setdefault((worth >> 4 * bitboard.board.plane, (pattern & _HEAD_BITS).bit_count()), []).append(pattern)
        if count % _PATTERNS_PER_PAUSE == 0:
            yield 0
    kept: _Patterns = {}
    places: dict[int, int] = {}
    for merit, strands in sorted(ranks, reverse=True):
        left = places.get(strands, capacity // (3 if strands <= _FEW_STRANDS else 10))
        chosen = ranks[merit, strands][:left]
        places[strands] = left - len(chosen)
        kept.update({pattern: patterns[pattern] for pattern in chosen})
    return kept


def _nearby(junction: _Junction) -> int:
    """The part of a pattern that decides a cell's moves."""
    return sum(_FIELD << slot * _FIELD_BITS for slot, _ in junction.behind)


def _carried(junction: _Junction, patterns: _Patterns, required: bool) -> Thinking[tuple[_Patterns, int]]:
    """The patterns once the frontier has passed one more cell, and the work that took."""
    nearby = _nearby(junction)
    cases: dict[int, list[tuple[int, int]]] = {}
    carried: _Patterns = {}
    known_moves = _known_moves(junction, required)
    for count, (pattern, worth) in enumerate(patterns.items()):
        case = pattern & nearby
        if (moves := cases.get(case)) is None:
            moves = cases[case] = known_moves[case] if case in known_moves else _moves(junction, case, required)
        for change, gain in moves:
            changed, total = pattern + change, worth + gain
            if (known := carried.get(changed)) is None or known < total:
                carried[changed] = total
        if count % _PATTERNS_PER_PAUSE == 0:
            yield 0
    known_moves |= cases
    return carried, len(patterns) + _WORK_PER_NEW_CASE * (1 + len(cases))


def _order(bitboard: Bitboard, lanes: Lanes) -> list[int]:
    """The frontier should span the shorter side."""
    grid, order = bitboard.board.grid, list(indices(lanes.reached))
    return sorted(order, key=lambda index: cell_at(grid, index)) if grid.width > grid.height else order


def _finish(junctions: list[_Junction], patterns: _Patterns, dead: list[set[int]]) -> Thinking[int | None]:
    """The best worth with which any of `patterns` is joined up. If none is, `dead` remembers all that they led to."""
    for junction, hopeless in zip(junctions, dead, strict=True):
        patterns = {pattern: patterns[pattern] for pattern in patterns.keys() - hopeless}
        hopeless.update(patterns)
        patterns, _ = yield from _carried(junction, patterns, required=False)
    return patterns.get(_WHOLE)


def sweep_exactly(bitboard: Bitboard, lanes: Lanes, start: int) -> Thinking[Path]:
    """The shortest of the best paths from `start` to the exit, which the lanes must reach.

    Most patterns arise on open lawn, so the lawn after the last fence is swept only with those that have most points.
    """
    junctions = [_junction(bitboard, lanes, start, index) for index in _order(bitboard, lanes)]
    end = max((place + 1 for place, junction in enumerate(junctions) if any(junction.points)), default=0)
    after, patterns = junctions[end:], {_NOTHING_YET: 0}
    for junction in junctions[:end]:
        patterns, _ = yield from _carried(junction, patterns, required=False)
    by_points: dict[int, _Patterns] = {}
    for pattern, worth in patterns.items():  # Steps and turns take less than a point off.
        by_points.setdefault(-(-(worth >> 4 * bitboard.board.plane) // _POINT), {})[pattern] = worth
    dead: list[set[int]] = [set() for _ in after]
    for points in sorted(by_points, reverse=True):
        if (whole := (yield from _finish(after, by_points[points], dead))) is not None:
            return _path(bitboard, start, whole)
    raise ValueError("The lanes do not reach the exit")


def sweep(bitboard: Bitboard, lanes: Lanes, start: int, budget: int, required: int = 0) -> Thinking[Swept]:
    """The best path along `lanes` from `start` to the exit that takes in the cells `required`."""
    order, patterns = _order(bitboard, lanes), {_NOTHING_YET: 0}
    work, exact = 0, True
    for done, index in enumerate(order):
        progress = done / len(order)
        # Patterns dwindle towards the end, so a cell may take more than an even share of what is left.
        capacity = max(_LEAST_CAPACITY, (budget - work) * 2 // (len(order) - done + 1))
        if len(patterns) > capacity:
            work, exact = work + len(patterns), False
            patterns = yield from between(progress, progress, _thinned(bitboard, patterns, capacity // 2))
        carrying = _carried(_junction(bitboard, lanes, start, index), patterns, bool(required >> index & 1))
        patterns, cost = yield from between(progress, progress, carrying)
        work += cost
    whole = patterns.get(_WHOLE)
    return Swept(None if whole is None else _path(bitboard, start, whole), exact, work)
