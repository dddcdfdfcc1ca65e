"""Whether a walk that falls short of the best has really given up its points for hearts."""

from collections.abc import Iterator
from functools import lru_cache

from dinoland.advice.bitboard import bitboard_of, cell_at
from dinoland.advice.route.lanes import lanes_of
from dinoland.rules.park import Park
from dinoland.rules.route import Route, score
from dinoland.rules.wishes import Wish, hearts


def _walks_scoring_over(park: Park, least: int) -> Iterator[Route]:
    """Only a finished park on `park-1` has wishes and a walk, and it has too little lawn for this to take long."""
    bitboard = bitboard_of(park)
    lanes, board = lanes_of(bitboard), bitboard.board
    stride, plane = board.stride, board.plane
    stack: list[tuple[tuple[int, ...], int, int]] = [((board.entrance,), board.entrance, board.first_look)]
    while stack:
        cells, walked, looks = stack.pop()
        here = cells[-1]
        if here != board.exit:
            steps = here >> stride & lanes.north, here << 1 & lanes.east, here << stride & lanes.south
            for way, step in enumerate((*steps, here >> 1 & lanes.west)):
                if step & ~walked:
                    stack.append(((*cells, step), walked | step, looks | step << way * plane))
        elif bitboard.points(looks) > least:
            yield tuple(cell_at(board.grid, cell.bit_length() - 1) for cell in cells)


@lru_cache(maxsize=4)
def chose_hearts(wishes: tuple[Wish, ...], park: Park, route: Route, best: Route) -> bool:
    """Whether `best` scores more than `route`, and yet no walk with as many hearts does."""
    won, points = hearts(wishes, park, route), score(park, route)
    if points >= score(park, best) or hearts(wishes, park, best) >= won:
        return False
    return all(hearts(wishes, park, walk) < won for walk in _walks_scoring_over(park, points))
