"""In a player's first game, a ghost finger shows once how the path is bent."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from dinoland.advice.path import rejoined
from dinoland.pictures.layers import live_ghost
from dinoland.rules.grid import SIDES, Cell, Side, beside
from dinoland.rules.park import Park
from dinoland.rules.route import Route, score, sightings


class Pull(NamedTuple):
    """A drag of one cell, with the path before it and after it."""

    cell: Cell
    side: Side
    before: Route
    path: Route


def pull(park: Park, path: Route, cell: Cell, side: Side) -> Pull | None:
    to, free = beside(cell, side), park.layout.empty
    bent = rejoined((*path[: path.index(cell) + 1], to), path, free) if to in free and to not in path else None
    return Pull(cell, side, path, bent) if bent else None


@lru_cache(maxsize=2)
def first_gain(park: Park, path: Route) -> Pull | None:
    """The first along the path that adds a point and not the best, since it is there to show the gesture.

    One that goes straight towards its fence is the easiest to understand, so it is preferred.
    """
    pulls = (pull(park, path, cell, side) for cell in path[1:-1] for side in SIDES)
    gains = [one for one in pulls if one and score(park, one.path) > score(park, path)]

    def faces_fence(one: Pull) -> bool:
        return any(seen.cell == beside(one.cell, one.side) for seen in sightings(park, one.path))

    return next(filter(faces_fence, gains), gains[0] if gains else None)


def ghost_picture(park: Park, shown: Pull | None) -> Markup:
    if not shown:
        return live_ghost(park.sheet.grid, None, (), ())
    path = shown.before
    had = {(seen.cell, seen.side) for seen in sightings(park, path)}
    gained = [seen for seen in sightings(park, shown.path) if (seen.cell, seen.side) not in had]
    start = path.index(shown.cell)
    end = next(step for step in range(start + 1, len(shown.path)) if shown.path[step] in path)
    return live_ghost(park.sheet.grid, (shown.cell, shown.side), shown.path[start : end + 1], gained)
