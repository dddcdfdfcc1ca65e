"""What every stored form shares: it is a small JSON object with a version."""

import json
import re
from itertools import accumulate
from typing import Any

from dinoland.rules.refusal import Refusal

VERSION = 2
LARGEST_ID = 2**32 - 1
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
    """`value` as the fields of a form that this release knows."""
    if not isinstance(value, dict) or type(value.get("v")) is not int or value["v"] < 1:
        raise Refusal("damaged")
    if value["v"] > VERSION:
        raise Refusal("newer-release")
    return value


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
