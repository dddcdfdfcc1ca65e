"""Cues for a show that the browser plays by itself, with no Python between its frames.

static/js/page/show.js reads them. Times are milliseconds from the start.
"""

import json
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from markupsafe import Markup

from dinoland.pictures.markup import Child, Value, join, tag

Cues = tuple[tuple[str, str | int], ...]  # attributes, in a form that a cache can take


def appearing(time: int) -> Cues:
    return (("data_from", time),)


def answering(times: Iterable[int]) -> Cues:
    """A dinosaur answers the visitors, or a medal lights, at each of these times."""
    return (("data_answers", listed),) if (listed := " ".join(map(str, times))) else ()


def moving(frames: Iterable[tuple[int, str]]) -> Cues:
    """Each frame is a time and a CSS transform."""
    return (("data_keys", json.dumps(list(frames))),)


def cued(*cues: Cues) -> dict[str, Value]:
    return {name: value for cue in cues for name, value in cue}


def in_turn(things: Sequence[tuple[int, Child]], name: str = "span") -> Markup:
    """Each is on view, in the same place, from its time until that of the next."""
    ends = (time for time, _ in things[1:])
    turns = (
        tag(name, thing, data_from=start or None, data_until=end)
        for (start, thing), end in zip_longest(things, ends)
        if start != end
    )
    return tag(name, join(turns), class_="in-turn")
