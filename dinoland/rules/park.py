"""A park as it is built: what may go where, and what is ruined."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from dinoland.rules.grid import OPPOSITE, Cell, Edge, Gates, beside, flood
from dinoland.rules.refusal import Cause, Illegal
from dinoland.rules.shape import DASHED, WAVY, orientations, oriented
from dinoland.rules.sheet import FACES, ROUNDS, Sheet, gates_are_legal


class Placement(NamedTuple):
    face: int
    at: Cell  # the top left of the box round the turned shape
    turns: int = 0
    mirrored: bool = False


class Enclosure(NamedTuple):
    """A placement's cells and fences, in the park's coordinates."""

    cells: frozenset[Cell]
    fences: Mapping[Edge, int]


class Fault(NamedTuple):
    """Why a placement is illegal, and where it shows."""

    code: Cause
    cells: tuple[Cell, ...] = ()
    edges: tuple[Edge, ...] = ()


class Layout(NamedTuple):
    """What follows from a park's placements. An enclosure is known by its index in them."""

    owners: Mapping[Cell, int]
    fences: Mapping[Edge, int]
    empty: frozenset[Cell]
    broken: Mapping[Edge, int]  # each dashed fence that a wavy one touches, and its owner
    ruined: frozenset[int]


class Park(NamedTuple):
    sheet: Sheet
    gates: Gates
    placements: tuple[Placement, ...] = ()

    @property
    def layout(self) -> Layout:
        return _layout(self.sheet, self.placements)

    def with_placement(self, placement: Placement) -> "Park":
        """The park with one more enclosure, unchecked. `build` is the checked way."""
        return Park(self.sheet, self.gates, (*self.placements, placement))


@lru_cache(maxsize=256)
def enclosure(sheet: Sheet, placement: Placement) -> Enclosure:
    shape = oriented(sheet.shape(placement.face), placement.turns, placement.mirrored)
    left, top = placement.at
    return Enclosure(
        frozenset((left + x, top + y) for x, y in shape.cells),
        {((left + x, top + y), side): fence for ((x, y), side), fence in shape.fences},
    )


def facing(edge: Edge) -> Edge:
    """The same line of the grid, seen from the cell on its other side."""
    return beside(*edge), OPPOSITE[edge[1]]


@lru_cache(maxsize=64)
def _layout(sheet: Sheet, placements: tuple[Placement, ...]) -> Layout:
    owners: dict[Cell, int] = {}
    fences: dict[Edge, int] = {}
    for index, placement in enumerate(placements):
        built = enclosure(sheet, placement)
        owners.update(dict.fromkeys(built.cells, index))
        fences.update(built.fences)
    broken = {
        edge: owners[edge[0]] for edge, fence in fences.items() if fence == DASHED and fences.get(facing(edge)) == WAVY
    }
    return Layout(owners, fences, frozenset(sheet.grid.cells()).difference(owners), broken, frozenset(broken.values()))


def open_park(sheet: Sheet, gates: Gates) -> Park:
    if not gates_are_legal(sheet.grid, gates):
        raise Illegal("gates")
    return Park(sheet, gates)


def possible_faces(built: tuple[int, ...]) -> tuple[int, ...]:
    """The faces that the round after `built` may bring."""
    if len(built) >= ROUNDS - 1:
        return FACES if len(built) < ROUNDS else ()
    return tuple(face for face in FACES if face not in built)


def is_draw(faces: tuple[int, ...]) -> bool:
    """Whether a die could bring these faces in this order."""
    return all(face in possible_faces(faces[:index]) for index, face in enumerate(faces))


def placement_fault(park: Park, placement: Placement) -> Fault | None:
    """Why `placement` may not be built next."""
    sheet, layout = park.sheet, park.layout
    if placement.mirrored and not sheet.may_mirror:
        return Fault("mirrored")
    cells, fences = enclosure(sheet, placement)
    if outside := [cell for cell in cells if not sheet.grid.holds(cell)]:
        return Fault("off-park", tuple(sorted(outside)))
    if shared := cells - layout.empty:
        return Fault("overlap", tuple(sorted(shared)))
    if covered := tuple(gate.cell for gate in park.gates if gate.cell in cells):
        return Fault("on-gate", covered)
    if not park.placements and cells.isdisjoint(sheet.centre):
        return Fault("off-centre", sheet.centre)
    clashes = tuple(edge for edge, fence in fences.items() if fence == WAVY == layout.fences.get(facing(edge)))
    return Fault("wavy-on-wavy", edges=clashes) if clashes else None


def build(park: Park, placement: Placement) -> Park:
    round_number = len(park.placements) + 1
    if placement.face not in possible_faces(tuple(built.face for built in park.placements)):
        raise Illegal("faces", round=round_number)
    if fault := placement_fault(park, placement):
        raise Illegal(fault.code, round=round_number)
    return park.with_placement(placement)


def legal_placements(park: Park, face: int) -> Iterator[Placement]:
    """Each different way to build `face` next, including those that cut the gates off."""
    sheet, empty = park.sheet, park.layout.empty
    for turns, mirrored in orientations(sheet.shape(face), sheet.may_mirror):
        shape = oriented(sheet.shape(face), turns, mirrored)
        columns = range(sheet.grid.width - shape.width + 1)
        for top in range(sheet.grid.height - shape.height + 1):
            for left in columns:
                if all((left + x, top + y) in empty for x, y in shape.cells):
                    placement = Placement(face, (left, top), turns, mirrored)
                    if not placement_fault(park, placement):
                        yield placement


def gates_joined(park: Park) -> bool:
    return park.gates.exit.cell in flood(park.gates.entrance.cell, park.layout.empty)


def cuts_gates_off(park: Park, placement: Placement) -> bool:
    left_empty = park.layout.empty - enclosure(park.sheet, placement).cells
    return park.gates.exit.cell not in flood(park.gates.entrance.cell, left_empty)
