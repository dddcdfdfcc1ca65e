"""The visitors' three wishes. They are ours, and change no rule or score. docs/formats.md gives the fixed method."""

from functools import lru_cache
from hashlib import sha256
from itertools import groupby
from typing import NamedTuple

from dinoland.rules.built_in import PARK_1
from dinoland.rules.grid import Cell
from dinoland.rules.park import Park
from dinoland.rules.route import Route, enclosure_seen, sightings
from dinoland.rules.seed import seed_date
from dinoland.rules.shape import DASHED, WAVY

WISHES = 3
# The easy count of each kind, and the hard one.
COUNTS = {"favourite": (2, 4), "many": (3, 6), "roars": (2, 5), "gentle": (2, 5), "long": (12, 24), "in-a-row": (2, 4)}
FENCE_WISHED = {"roars": WAVY, "gentle": DASHED}
LANDMARKS = {"van": 1, "pond": 1, "trees": 2}  # how many cells each has


class Wish(NamedTuple):
    kind: str
    needed: int = 1
    cells: tuple[Cell, ...] = ()  # a landmark's


def _hash(text: str) -> int:
    return int.from_bytes(sha256(f"dinoland wishes 1\n{text}".encode()).digest(), "big")


def _landmark_on(day: int) -> str:
    """An even day's is any of the three. An odd day's differs from those on both sides of it."""
    beside = (_landmark_on(day - 1), _landmark_on(day + 1)) if day % 2 else ()
    kinds = [kind for kind in LANDMARKS if kind not in beside]
    return kinds[_hash(f"Day {day}") % len(kinds)]


@lru_cache(maxsize=32)
def wishes(seed: str) -> tuple[Wish, Wish, Wish]:
    """For a tidied seed's base game on `park-1`."""
    number, (width, height) = _hash(seed), PARK_1.grid

    def pick(count: int) -> int:
        nonlocal number
        number, picked = divmod(number, count)
        return picked

    kinds = list(COUNTS)
    easy, hard, landmark = kinds.pop(pick(6)), kinds.pop(pick(5)), list(LANDMARKS)[pick(3)]
    if day := seed_date(seed):
        landmark = _landmark_on(day.toordinal())
    inner = [(x, y) for y in range(1, height - 1) for x in range(1, width - 1) if (x, y) not in PARK_1.centre]
    cells = tuple(inner.pop(pick(len(inner))) for _ in range(LANDMARKS[landmark]))
    return Wish(easy, COUNTS[easy][0]), Wish(landmark, 1, cells), Wish(hard, COUNTS[hard][1])


def progress(wish: Wish, park: Park, route: Route) -> int:
    """How much of what a wish needs a route has so far."""
    seen, layout = sightings(park, route), park.layout
    match wish.kind:
        case "favourite":
            return sum(park.placements[enclosure_seen(park, one)].face == park.placements[0].face for one in seen)
        case "many":
            return len({enclosure_seen(park, one) for one in seen})
        case "roars" | "gentle":
            return sum(one.points == FENCE_WISHED[wish.kind] for one in seen)
        case "long":
            return len(route)
        case "in-a-row":
            runs = groupby(one.step - index for index, one in enumerate(seen))
            return max((len(list(run)) for _, run in runs), default=0)
        case "van":
            return wish.cells[0] in route
        case "pond":
            return any(enclosure_seen(park, one) == layout.owners.get(wish.cells[0]) for one in seen)
        case _:
            return bool(route) and layout.empty.issuperset(wish.cells)


def is_granted(wish: Wish, park: Park, route: Route) -> bool:
    return progress(wish, park, route) >= wish.needed


def hearts(wished: tuple[Wish, ...], park: Park, route: Route) -> int:
    return sum(is_granted(wish, park, route) for wish in wished)
