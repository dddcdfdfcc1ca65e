"""A result as a picture to keep or send."""

from typing import NamedTuple

from markupsafe import Markup

from dinoland.match.medals import MEDALS
from dinoland.pictures.geometry import MARGIN, UNIT, ems, moved_to
from dinoland.pictures.markup import Child, classes, join, tag
from dinoland.pictures.playback import Finished, still_park
from dinoland.pictures.scenery import Scenery
from dinoland.rules.shape import Shape

_WIDTH, _EDGE = 1080, 40
_HEAD, _FOOT, _CODE = 250, 380, 320
_NOT_XML = dict.fromkeys([0xFFFE, 0xFFFF], "\ufffd")


class Caption(NamedTuple):
    title: str
    score: str
    labels: str  # such as "practice"
    note: str
    invitation: str  # beside the QR code
    credit: str


def _line(text: str, y: int, size: int, left: int = _EDGE, right: int = _WIDTH - _EDGE, style: str = "") -> Markup:
    """Centred text, set smaller if it would not fit."""
    text = text.translate(_NOT_XML)
    fitted = min(size, int((right - left) / max(ems(text), 1)))
    return tag("text", text, x=(left + right) // 2, y=y, font_size=fitted, class_=f"caption {style}")


def _prize(name: str, x: int, y: int, scale: float) -> Markup:
    parts = ("ribbon", f"medal-{name}", "paw") if name in MEDALS else (name,)
    size = scale if name in MEDALS else scale * 1.8
    return tag("g", (tag("use", href=f"#{part}") for part in parts), transform=f"{moved_to((x, y))}scale({size:.2f})")


def _foot(caption: Caption, top: int, link: str, *more: Child) -> Markup:
    """static/js/page/picture.js draws the code."""
    left = _WIDTH - _CODE - 30
    return join(
        tag("rect", y=top, width=_WIDTH, height=_FOOT, class_="paper"),
        tag("svg", data_qr=link, x=left, y=top + 30, width=_CODE, height=_CODE),
        more,
        _line(caption.invitation, top + 250, 40, right=left - _EDGE),
        _line(caption.credit, top + 330, 24, right=left - _EDGE),
    )


def _sheet(height: int, *content: Child, style: str = "") -> Markup:
    ground = tag("rect", width=_WIDTH, height=height, class_="meadow")
    return tag(
        "svg",
        ground,
        content,
        xmlns="http://www.w3.org/2000/svg",
        width=_WIDTH,
        height=height,
        class_=f"art light {style}",
    )


def postcard(caption: Caption, moment: Finished, medal: str | None, link: str, scenery: Scenery) -> Markup:
    grid = moment.park.sheet.grid
    scale = _WIDTH / (grid.width * UNIT + 2 * MARGIN)
    bottom, left = round(_HEAD + (grid.height * UNIT + 2 * MARGIN) * scale), 220 if medal else _EDGE
    park = tag(
        "g",
        still_park(moment, scenery=scenery),
        transform=f"translate(0 {_HEAD})scale({scale:.4f})translate({MARGIN} {MARGIN})",
    )
    return _sheet(
        bottom + _FOOT,
        _prize(medal, 130, 105, 1.9) if medal else None,
        _line(caption.title, 78, 44, left),
        _line(caption.score, 164, 72, left),
        _line(caption.labels, 228, 44, left),
        park,
        _foot(caption, bottom, link, _line(caption.note, bottom + 130, 46, right=_WIDTH - _CODE - 70, style="warning")),
        style=scenery.style,
    )


def _squares(sightings: list[int], y: int) -> Markup:
    step = min(84, (_WIDTH - 2 * _EDGE) // max(len(sightings), 1))
    left = (_WIDTH - step * (len(sightings) - 1)) // 2

    def square(index: int, points: int) -> Markup:
        drawing = tag("path", d="M-15-21h30q6 0 6 6v30q0 6-6 6h-30q-6 0-6-6v-30q0-6 6-6z"), tag("text", points, y=11)
        place = f"{moved_to((left + index * step, y))}scale({step / 50:.2f})"
        return tag("g", drawing, class_=f"sighting worth-{points}", transform=place)

    return join(map(square, range(len(sightings)), sightings))


def medal_card(caption: Caption, prize: str, sightings: list[int], hearts: list[bool], link: str) -> Markup:
    """`prize` is a medal's name, or another drawing's. `hearts` says which are full."""
    bottom = 1000
    rays = "".join(tag("path", d="M0 0L-48-330H48Z", transform=f"rotate({turn})") for turn in range(0, 360, 30))
    cast = (
        tag("use", href=f"#dino-{face}", transform=f"translate({x} {bottom + 22})scale(.85)")
        for face, x in ((3, 70), (2, 390))
    )
    return _sheet(
        bottom + _FOOT,
        tag("g", Markup(rays), class_="rays", transform=moved_to((_WIDTH // 2, 370))) if prize in MEDALS else None,
        _line(caption.title, 100, 54),
        _prize(prize, _WIDTH // 2, 360, 4.2),
        _line(caption.score, 740, 88),
        _line(" · ".join(filter(None, (caption.note, caption.labels))), 820, 50),
        (
            tag(
                "use",
                href="#wish-heart",
                class_=classes("heart", full=full),
                transform=f"translate(930 {250 + 125 * n})scale(5)",
            )
            for n, full in enumerate(hearts)
        ),
        _squares(sightings, 915),
        _foot(caption, bottom, link, cast),
    )


def drawing_card(caption: Caption, drawing: Markup, shape: Shape, link: str) -> Markup:
    top, bottom = 230, 1140
    scale = min((_WIDTH - 4 * _EDGE) / shape.width, (bottom - top - 2 * _EDGE) / shape.height) / UNIT
    left, down = (_WIDTH - shape.width * UNIT * scale) / 2, (top + bottom - shape.height * UNIT * scale) / 2
    return _sheet(
        bottom + _FOOT,
        _line(caption.title, 84, 44),
        _line(caption.score, 190, 84),
        tag("g", drawing, transform=f"translate({left:.0f} {down:.0f})scale({scale:.3f})"),
        _foot(caption, bottom, link, _line(caption.note, bottom + 130, 46, right=_WIDTH - _CODE - 70)),
    )
