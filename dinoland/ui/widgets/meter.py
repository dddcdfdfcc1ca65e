"""The score, beside the wishes or a track with the medals' marks, and whoever there is to beat."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from dinoland.match.medals import MEDALS
from dinoland.pictures.markup import classes, part, tag
from dinoland.pictures.text_width import ems
from dinoland.pictures.tokens import keeper, medal
from dinoland.ui.widgets.frames import minus
from dinoland.words.voice import Voice

_MEDALS_TRACK = 31  # points
_MOST_TO_BEAT = 2  # on view while building
# In hundredths of a small phone's track:
_MARKER, _GAP, _EM, _LONGEST_NAME = 5, 3, 4.2, 40


class Reading(NamedTuple):
    label: str
    figure: str
    score: int | None  # the walked score, for the hook; None for a loss
    at: int = 0  # where the bar ends
    towards: int | None = None  # where a paler bar does
    style: str = ""  # "building", which has no track, or "final", which alone lights medals


class Marker(NamedTuple):
    name: str
    note: str  # the score, and any labels
    at: int
    standing: str | int | None = None  # for the hook
    level: str = ""  # a rival's


def score_reading(say: Voice, score: int | None, shown: int | None = None, style: str = "") -> Reading:
    """`shown` is a running total, while visitors are still adding up to `score`."""
    at = (score or 0) if shown is None else shown
    figure = say("common.lost") if score is None else minus(at)
    return Reading(say("game.score"), figure, score, at, style=style)


def _percent(points: int, length: int) -> int:
    return max(0, min(100, round(100 * points / length)))


def _place(percent: int) -> str:
    """The page's policy allows no inline styles."""
    return f"tens-{percent // 10} ones-{percent % 10}"


def _label_sides(markers: tuple[Marker, ...], length: int) -> Iterator[str]:
    """Each label in turn takes the first free side of its marker. In a crowd the last go without."""
    taken: dict[str, list[tuple[float, float]]] = {"above": [], "below": []}
    for marker in markers:
        at, width = (
            _percent(marker.at, length),
            _MARKER + min(_EM * ems(marker.name), _LONGEST_NAME) + _EM * ems(marker.note),
        )
        sides = {"after": (at - _MARKER, at + width + _GAP), "before": (at - width - _GAP, at + _MARKER)}
        free = (
            (line, side)
            for line, spans in taken.items()
            for side, (start, end) in sides.items()
            if start >= -_MARKER
            and end <= 100 + _MARKER
            and not any(start < last and first < end for first, last in spans)
        )
        line, side = next(free, ("", ""))
        if line:
            taken[line].append(sides[side])
        yield f"{line} {side}" if line else "crowded"


@lru_cache(maxsize=4)
def _markers(markers: tuple[Marker, ...], length: int) -> Markup:
    def labelled(marker: Marker, side: str) -> Markup:
        label = tag(
            "span", tag("bdi", marker.name), " ", tag("b", marker.note), class_="unseen" if side == "crowded" else None
        )
        style = classes("marker", side, _place(_percent(marker.at, length)))
        return tag(
            "li", keeper(marker.level) if marker.level else tag("i"), label, class_=style, data_standing=marker.standing
        )

    return Markup().join(map(labelled, markers, _label_sides(markers, length)))


@lru_cache(maxsize=8)
def _marks(say: Voice, length: int, reached: int) -> Markup:
    def mark(name: str, points: int) -> Markup:
        label = say("medal.won" if reached >= points else "medal.at", medal=say(f"medal.{name}"), n=points)
        style = classes("mark", _place(_percent(points, length)), lit=reached >= points)
        return tag("li", medal(name, label, points), class_=style)

    return Markup().join(map(mark, MEDALS, MEDALS.values()))


def _track(say: Voice, reading: Reading, medals: bool, markers: tuple[Marker, ...]) -> Markup:
    score, at, towards, style = reading.score, reading.at, reading.towards, reading.style
    towards = at if towards is None else towards
    # With medals it keeps one scale, and the rare score beyond it stands at the end.
    furthest = max(at, towards, score or 0, *(marker.at for marker in markers))
    length = (
        _MEDALS_TRACK if medals else furthest if reading.towards and not markers else max(10, -(-furthest // 10) * 10)
    )
    near, far = (_place(_percent(points, length)) for points in (at, towards))
    bars = tag("span", tag("i", class_=f"pale {far}"), tag("i", class_=near))
    marks = _marks(say, length, at if style == "final" else 0) if medals else None
    return tag(
        "div",
        tag("div", bars, tag("b", class_=near), class_="rail"),
        tag("ul", marks, _markers(markers, length)) if medals or markers else None,
        class_=classes("track", style),
    )


@lru_cache(maxsize=2)
def _to_beat(markers: tuple[Marker, ...]) -> Markup:
    def line(index: int, marker: Marker) -> Markup:
        words = tag("bdi", marker.name), " ", tag("b", marker.note)
        face, style = keeper(marker.level) if marker.level else None, "unseen" if index >= _MOST_TO_BEAT else None
        return tag("li", face, words, class_=style, data_standing=marker.standing)

    return tag("ul", map(line, range(len(markers)), markers), class_="to-beat") if markers else Markup()


@lru_cache(maxsize=8)
def meter(
    say: Voice, reading: Reading, medals: bool = False, markers: tuple[Marker, ...] = (), wishes: Markup | None = None
) -> Markup:
    building, hook = "building" in reading.style, "lost" if reading.score is None else reading.score
    words = tag("small", reading.label), " ", tag("b", reading.figure)
    return tag(
        "div",
        part(tag("p", words, class_=classes("score", reading.style), data_score=hook)),
        (wishes, _to_beat(markers)) if building else part(_track(say, reading, medals, markers)),
        class_=classes("meter", building=building),
    )
