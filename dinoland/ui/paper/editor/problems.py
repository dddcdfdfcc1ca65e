"""What is wrong with a draft, and which part of the editor mends it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from dinoland.rules.deal import gate_pairs
from dinoland.rules.grid import distance
from dinoland.rules.park import Park, legal_placements
from dinoland.rules.sheet import FACES, Sheet, sheet_problems
from dinoland.words.names import species_name
from dinoland.words.voice import Voice

PARK = 0  # The other parts are the six faces.


class Problem(NamedTuple):
    part: int
    text: str
    fatal: bool = True  # or else the sheet can be played, though some or all of its games can't be won


@lru_cache(maxsize=4)
def problems(say: Voice, sheet: Sheet) -> tuple[Problem, ...]:
    fatal = (*_missing_names(say, sheet), *_broken_rules(say, sheet))
    return tuple(
        sorted(fatal or (*_lack_of_room(say, sheet), *_hopeless_starts(say, sheet)), key=lambda problem: problem.part)
    )


def _missing_names(say: Voice, sheet: Sheet) -> Iterator[Problem]:
    if not sheet.name:
        yield Problem(PARK, say("editor.name-sheet"))
    yield from (
        Problem(face, say("editor.name-shape", face=face)) for face in FACES if not sheet.species[face - 1].name
    )


def _broken_rules(say: Voice, sheet: Sheet) -> Iterator[Problem]:
    for refusal in sheet_problems(sheet):
        if refusal.code in ("sheet-name", "shape-name") and any(_missing_names(say, sheet)):
            continue
        if isinstance(face := refusal.details.get("face"), int):
            details = refusal.details | {"name": species_name(say, sheet, face) or "?"}
            yield Problem(face, say(f"refusal.{refusal.code}", **details))
        else:
            yield Problem(PARK, say(f"refusal.{refusal.code}", **refusal.details))


def _lack_of_room(say: Voice, sheet: Sheet) -> Iterator[Problem]:
    """By counting cells, for the kindest deal: the five smallest shapes, the smallest again, and the nearest gates."""
    sizes = sorted(len(shape.cells) for _, shape in sheet.species)
    steps = min(distance(entrance.cell, way_out.cell) for entrance, way_out in gate_pairs(sheet))
    needed, cells = sum(sizes[:-1]) + sizes[0] + steps + 1, sheet.grid.width * sheet.grid.height
    if needed > cells:
        yield Problem(PARK, say("editor.no-room", needed=needed, cells=cells), fatal=False)


def _hopeless_starts(say: Voice, sheet: Sheet) -> Iterator[Problem]:
    """With seeded gates this differs from game to game, and shows in the rival's finish rate instead."""
    for face in FACES:
        if sheet.gates and not any(legal_placements(Park(sheet, sheet.gates), face)):
            name = species_name(say, sheet, face)
            yield Problem(face, say("editor.misses-centre", face=face, name=name), fatal=False)
