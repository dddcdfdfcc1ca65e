"""What every stored form shares: it is a small JSON object with a version."""

import json
import re
from collections.abc import Callable
from itertools import accumulate
from typing import Any, TypeVar

from dinoland.rules.refusal import Refusal

VERSION = 3
BLANK = {"v": VERSION, "removed": True}  # what is left of a removed entry, so that its key is never used again
LARGEST_ID = 2**32 - 1
_Form = TypeVar("_Form")
_DEEPEST = 40  # Much deeper, and the JSON parser overflows a browser's stack, which kills Python.
_NOT_BRACKETS = r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++'


def dump(fields: dict[str, Any]) -> str:
    return json.dumps(fields, separators=(",", ":"), ensure_ascii=False)


def nests_too_deeply(text: str) -> bool:
    if text.count("[") + text.count("{") <= _DEEPEST:
        return False
    steps = map({"[": 1, "{": 1, "]": -1, "}": -1}.__getitem__, re.sub(_NOT_BRACKETS, "", text))
    return any(depth > _DEEPEST for depth in accumulate(steps))


def load(text: str) -> object:
    try:
        return None if nests_too_deeply(text) else json.loads(text)
    except ValueError:
        raise Refusal("damaged") from None


def versioned(value: object) -> dict[str, Any]:
    """`value` as the fields of a form of today's version. `old_forms.py` has turned the older ones into that."""
    version = value.get("v") if isinstance(value, dict) else None
    if not isinstance(value, dict) or type(version) is not int or version < VERSION:
        raise Refusal("damaged")
    if version > VERSION:
        raise Refusal("newer-release")
    return value


def readable(read: Callable[[object], _Form], text: str | None) -> _Form | None:
    """What `read` makes of a stored text, unless that is missing or refused."""
    try:
        return None if text is None else read(load(text))
    except Refusal:
        return None


def whole_numbers(value: object, least: int, most: int) -> tuple[int, ...]:
    if not (isinstance(value, list) and all(type(item) is int and least <= item <= most for item in value)):
        raise Refusal("damaged")
    return tuple(value)


def switches(fields: dict[str, Any], *names: str) -> dict[str, bool]:
    """Those of the named truth values that are given."""
    given = {name: fields[name] for name in names if name in fields}
    if not all(type(value) is bool for value in given.values()):
        raise Refusal("damaged")
    return given
