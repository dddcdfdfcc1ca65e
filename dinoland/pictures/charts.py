"""Two small charts."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from dinoland.pictures.markup import Child, tag

_WIDTH = 320


def _chart(height: int, label: str, *content: Child) -> Markup:
    return tag("svg", content, viewBox=f"0 0 {_WIDTH} {height}", class_="chart", role="img", aria_label=label)


def bar_chart(bars: Mapping[str, int], label: str) -> Markup:
    floor, tallest, step = 100, max(1, *bars.values()), _WIDTH / len(bars)

    def bar(index: int, name: str) -> Child:
        x, height = round((index + 0.5) * step), round(bars[name] / tallest * 84)
        column = tag(
            "rect",
            class_="bar",
            x=round(x - step * 0.38),
            y=floor - height,
            width=round(step * 0.76),
            height=height,
            rx=3,
        )
        return tag("text", name, x=x, y=floor + 14), (
            column,
            tag("text", bars[name], x=x, y=floor - height - 4),
        ) if bars[name] else None

    axis = tag("path", class_="axis", d=f"M0 {floor}H{_WIDTH}")
    return _chart(floor + 18, label, map(bar, range(len(bars)), bars), axis)


class Point(NamedTuple):
    name: str
    value: float
    could_be: float | None = None  # drawn as a hollow dot above it


def line_chart(points: Sequence[Point], current: int, label: str) -> Markup:
    values = [value for point in points for value in point[1:] if isinstance(value, int | float)]
    low, step = min(values), _WIDTH / len(points)
    span = max(max(values) - low, 4)

    def spot(index: int, value: float) -> tuple[int, int]:
        return round((index + 0.5) * step), round(56 - (value - low) / span * 48)

    def marks(index: int, point: Point) -> Child:
        x, y = spot(index, point.value)
        could = (
            None
            if point.could_be is None
            else tag("circle", class_="could", cx=x, cy=spot(index, point.could_be)[1], r=3.5)
        )
        figure = tag("text", round(point.value), x=x, y=y + 16)
        return could, tag("circle", class_="dot", cx=x, cy=y, r=4), figure, tag("text", point.name, x=x, y=88)

    curve = "M" + "L".join("{} {}".format(*spot(index, point.value)) for index, point in enumerate(points))
    now = tag("rect", class_="now", x=round(current * step), width=round(step), height=93, rx=8)
    return _chart(93, label, now, tag("path", class_="curve", d=curve), map(marks, range(len(points)), points))
