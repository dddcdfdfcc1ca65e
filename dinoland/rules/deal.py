"""From a seed to gates and faces. docs/formats.md gives the method, which is fixed for ever."""

from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from dinoland.rules.built_in import BUILT_IN, DEFAULT_SHEET
from dinoland.rules.diagram import write_diagram
from dinoland.rules.grid import Gates, cell_name, distance, gate_name
from dinoland.rules.park import possible_faces
from dinoland.rules.sheet import ROUNDS, Sheet

_GATE_DISTANCE = 5


class Deal(NamedTuple):
    gates: Gates
    faces: tuple[int, ...]


@lru_cache(maxsize=16)
def sheet_id(sheet: Sheet) -> str:
    """A built-in sheet's name, or a digest of all that another sheet holds."""
    if sheet in BUILT_IN:
        return sheet.name
    lines = [
        sheet.name,
        f"{sheet.grid.width}x{sheet.grid.height}",
        " ".join(map(cell_name, sheet.centre)),
        " ".join(map(gate_name, sheet.gates or ())),
        "yes" if sheet.may_mirror else "no",
    ]
    for name, shape in sheet.species:
        lines += [name, *write_diagram(shape)]
    return sha256("\n".join(lines).encode()).hexdigest()[:16]


@lru_cache(maxsize=4)
def gate_pairs(sheet: Sheet) -> list[Gates]:
    if sheet.gates:
        return [sheet.gates]
    places = sheet.grid.gates()
    apart = min(_GATE_DISTANCE, sheet.grid.width + sheet.grid.height - 2)
    return [Gates(one, other) for one in places for other in places if distance(one.cell, other.cell) >= apart]


@lru_cache(maxsize=32)
def deal(seed: str, sheet: Sheet = DEFAULT_SHEET, variants: frozenset[str] = frozenset()) -> Deal:
    """The deal for a tidied seed."""
    text = "\n".join(["dinoland deal 1", sheet_id(sheet), ",".join(sorted(variants)), seed])
    number = int.from_bytes(sha256(text.encode()).digest(), "big")
    faces: tuple[int, ...] = ()
    for _ in range(ROUNDS):
        choices = possible_faces(faces)
        number, pick = divmod(number, len(choices))
        faces += (choices[pick],)
    pairs = gate_pairs(sheet)
    return Deal(pairs[number % len(pairs)], faces)
