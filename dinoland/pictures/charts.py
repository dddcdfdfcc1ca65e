"""Two small charts."""

from collections.abc import Mapping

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
