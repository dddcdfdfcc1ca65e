"""A finished park as a picture to keep or send."""

from dinoland.pictures.geometry import MARGIN, UNIT
from dinoland.pictures.markup import tag
from dinoland.pictures.playback import Moment, moment_layers

_WIDTH = 1080
_HEAD, _FOOT = 190, 70


def _line(text: str, y: int, size: int, style: str) -> str:
    """Centred text, set smaller if it would not fit. A Chinese character is about twice as wide as a letter."""
    ems = sum(0.62 if character.isascii() else 1.05 for character in text)
    return tag("text", text, x=_WIDTH // 2, y=y, font_size=min(size, int((_WIDTH - 80) / max(ems, 1))), class_=style)


def postcard(moment: Moment, title: str, caption: str, credit: str) -> str:
    grid = moment.park.sheet.grid
    scale = _WIDTH / (grid.width * UNIT + 2 * MARGIN)
    height = round(_HEAD + (grid.height * UNIT + 2 * MARGIN) * scale + _FOOT)
    return tag(
        "svg",
        tag("rect", width=_WIDTH, height=height, class_="meadow"),
        _line(title, 78, 44, "caption"),
        _line(caption, 160, 68, "caption"),
        tag(
            "g", moment_layers(moment), transform=f"translate(0 {_HEAD})scale({scale:.4f})translate({MARGIN} {MARGIN})"
        ),
        _line(credit, height - 30, 26, "caption"),
        xmlns="http://www.w3.org/2000/svg",
        width=_WIDTH,
        height=height,
        class_="art light",
    )
