"""The ideas that the trail teaches, and how to tell that one of them is why one way of playing beats another."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from dinoland.advice.reach import spare_lawn
from dinoland.rules.grid import OPPOSITE, Cell, Edge, beside, distance
from dinoland.rules.park import Enclosure, Park, enclosure, facing, gates_joined
from dinoland.rules.route import Route, Sighting, score, sightings
from dinoland.rules.shape import SOLID, WAVY
from dinoland.rules.sheet import ROUNDS

Idea = Literal["face", "zigzag", "long-way", "wavy-out", "wide-lane", "open-lawn", "apart", "room"]

_LONGER = 4  # cells, for a way to be the long one
_LEAST_LAWN = 3  # cells


class Play(NamedTuple):
    """A park as far as it could be built, and its walk. A lost one has none."""

    park: Park
    route: Route = ()

    @property
    def score(self) -> int:
        return score(self.park, self.route)


class Evidence(NamedTuple):
    """What shows an idea in the better park."""

    cells: tuple[Cell, ...] = ()
    fences: tuple[Edge, ...] = ()


def gained(worse: Play, better: Play) -> list[Sighting]:
    """The sightings that the worse lacks, or has for fewer points."""
    had = {(seen.cell, seen.side): seen.points for seen in sightings(*worse)}
    return [seen for seen in sightings(*better) if seen.points > had.get((seen.cell, seen.side), 0)]


def fences_of(seen: Iterable[Sighting]) -> tuple[Edge, ...]:
    return tuple(facing((one.cell, one.side)) for one in seen)


def _explain(worse: Play, better: Play, seen: list[Sighting]) -> bool:
    """Whether these sightings make up most of the difference."""
    return 2 * sum(one.points for one in seen) > better.score - worse.score


def _long_way(worse: Play, better: Play) -> Evidence | None:
    far = tuple(cell for cell in better.route if all(distance(cell, other) > 1 for other in worse.route))
    seen = [one for one in gained(worse, better) if one.cell in far]
    is_long = len(better.route) >= len(worse.route) + _LONGER
    return Evidence(far, fences_of(seen)) if is_long and _explain(worse, better, seen) else None


def _in_line(one: Sighting, other: Sighting) -> bool:
    depth = int(one.side in "ns")
    return one.side == other.side and one.cell[depth] == other.cell[depth] and distance(one.cell, other.cell) == 2


def _zigzag(worse: Play, better: Play) -> Evidence | None:
    every = sightings(*better)
    seen = [one for one in gained(worse, better) if any(_in_line(one, other) for other in every)]
    along = (one for one in every if one in seen or any(_in_line(one, other) for other in seen))
    return Evidence(fences=fences_of(along)) if _explain(worse, better, seen) else None


def _face(worse: Play, better: Play) -> Evidence | None:
    """The worse walk goes right past these fences, or a step away."""
    seen = [one for one in gained(worse, better) if any(distance(one.cell, cell) <= 1 for cell in worse.route)]
    return Evidence(fences=fences_of(seen)) if _explain(worse, better, seen) else None


def _parting(worse: Play, better: Play) -> int:
    """How many enclosures they share."""
    pairs = enumerate(zip(worse.park.placements, better.park.placements, strict=False))
    return next((index for index, (one, other) in pairs if one != other), len(worse.park.placements))


def _chosen(play: Play, index: int) -> Enclosure:
    return enclosure(play.park.sheet, play.park.placements[index])


def _room(worse: Play, better: Play) -> Evidence | None:
    """The worse enclosure stands where the next one belongs."""
    index = _parting(worse, better)
    if index + 1 >= len(better.park.placements):
        return None
    needed = _chosen(better, index + 1).cells
    return Evidence(tuple(sorted(needed))) if needed & _chosen(worse, index).cells else None


def _apart(worse: Play, better: Play) -> Evidence | None:
    if len(worse.park.layout.ruined) <= len(better.park.layout.ruined):
        return None
    fences = _chosen(better, _parting(worse, better)).fences
    return Evidence(fences=tuple(edge for edge, fence in fences.items() if fence != SOLID))


def _usable(play: Play) -> frozenset[Cell]:
    return play.park.layout.empty - spare_lawn(play.park)


def _open_lawn(worse: Play, better: Play) -> Evidence | None:
    usable = _usable(worse) if worse.route else frozenset()
    shut = tuple(cell for cell in better.route if cell in worse.park.layout.empty and cell not in usable)
    seen = [one for one in gained(worse, better) if one.cell in shut]
    return Evidence(shut) if len(shut) >= _LEAST_LAWN and _explain(worse, better, seen) else None


def _wide_lane(worse: Play, better: Play) -> Evidence | None:
    """Visitors can still pass these fences in the worse park, but have no cell from which to walk up to them."""
    usable, covered = _usable(worse), _chosen(worse, _parting(worse, better)).cells
    seen = [
        one for one in gained(worse, better) if one.cell in usable and beside(one.cell, OPPOSITE[one.side]) in covered
    ]
    lanes = tuple(cell for one in seen for cell in (one.cell, beside(one.cell, OPPOSITE[one.side])))
    return Evidence(lanes, fences_of(seen)) if _explain(worse, better, seen) else None


def _wavy_seen(play: Play, index: int) -> list[Sighting]:
    own = _chosen(play, index).cells
    return [one for one in sightings(*play) if one.points == WAVY and beside(one.cell, one.side) in own]


def _wavy_out(worse: Play, better: Play) -> Evidence | None:
    index = _parting(worse, better)
    seen = _wavy_seen(better, index)
    return Evidence(fences=fences_of(seen)) if _explain(worse, better, seen[len(_wavy_seen(worse, index)) :]) else None


_Test = Callable[[Play, Play], Evidence | None]
# Where several hold, the first is named.
_OF_WALKS: dict[Idea, _Test] = {"zigzag": _zigzag, "long-way": _long_way, "face": _face}
_OF_PARKS: dict[Idea, _Test] = {
    "room": _room,
    "apart": _apart,
    "wide-lane": _wide_lane,
    "open-lawn": _open_lawn,
    "wavy-out": _wavy_out,
}


def ideas_between(worse: Play, better: Play) -> dict[Idea, Evidence]:
    """Both began alike, and `better` scores more."""
    tests = _OF_WALKS if worse.park == better.park else _OF_PARKS
    if worse.park != better.park and _parting(worse, better) == len(worse.park.placements):
        return {}  # The worse one found no place at all.
    return {idea: evidence for idea, test in tests.items() if (evidence := test(worse, better))}


def idea_of_move(moved: Park, after: Play | None, better: Play, *, stranded: bool) -> Idea | None:
    """What the last enclosure of `moved` did, and the one in its place in `better` does not.

    `after` is the best that it left. It has `stranded` a dinosaur if one that then came has no place.
    """
    count = len(moved.placements)
    other = moved._replace(placements=better.park.placements[:count])
    if not gates_joined(moved):
        return "open-lawn"
    if len(moved.layout.ruined) > len(other.layout.ruined):
        return "apart"
    if stranded and len(better.park.placements) == ROUNDS:
        return "room"
    shut = (spare_lawn(moved) - spare_lawn(other)).intersection(better.route)
    if len(shut) >= _LEAST_LAWN and any(seen.cell in shut for seen in sightings(*better)):
        return "open-lawn"
    if after and _parting(after, better) == count - 1:
        return "wavy-out" if _wavy_out(after, better) else "wide-lane" if _wide_lane(after, better) else None
    return None
