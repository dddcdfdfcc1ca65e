"""The puzzles that players have solved. Each has a key of its own, `solved:ID:PUZZLE`, so phones merge in any order."""

import re
from collections import Counter
from typing import NamedTuple

from dinoland.records.stored.forms import LARGEST_ID, VERSION, dump, readable, versioned, whole_numbers
from dinoland.records.stored.people import Person
from dinoland.records.stored.store import Store
from dinoland.rules.refusal import Refusal

SOLVED = "solved"
IN_A_CHAPTER = 6  # puzzles, and so how many of an idea bring its gift
GIFTS = {
    "face": "telescope", "zigzag": "kite", "long-way": "compass", "wavy-out": "pinwheel",
    "wide-lane": "bench", "open-lawn": "garden-gate", "apart": "beehive", "room": "nest",
}  # fmt: skip


class Solved(NamedTuple):
    by: int
    puzzle: str  # its id
    idea: str  # so that the album need not load the trail


def read_solved(value: object) -> Solved:
    fields = versioned(value)
    (by,), names = whole_numbers([fields.get("by")], 1, LARGEST_ID), [fields.get("puzzle"), fields.get("idea")]
    if not all(isinstance(name, str) and re.fullmatch("[a-z0-9-]{1,20}", name) for name in names):
        raise Refusal("damaged")
    return Solved(by, *map(str, names))


def keep_solved(store: Store, solved: Solved) -> bool:
    """Says whether it was new."""
    key = f"{SOLVED}:{solved.by}:{solved.puzzle}"
    if new := store.storage.get(key) is None:
        store.storage.put(key, dump({"v": VERSION, **solved._asdict()}))
    return new


def solved_by(store: Store, person: Person) -> dict[str, Solved]:
    """By key. This takes time in proportion to the history."""
    found = {key: readable(read_solved, text) for key, text in store.every_entry(SOLVED).items()}
    return {key: one for key, one in found.items() if one and store.people.person(one.by).id == person.id}


def gifts_of(store: Store, person: Person) -> tuple[str, ...]:
    counts = Counter({one.puzzle: one.idea for one in solved_by(store, person).values()}.values())
    return tuple(gift for idea, gift in GIFTS.items() if counts[idea] >= IN_A_CHAPTER)
