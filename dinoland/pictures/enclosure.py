"""An enclosure: its ground, its dinosaur and its fences."""

from functools import lru_cache

from markupsafe import Markup

from dinoland.pictures.drawing import own_dinosaur
from dinoland.pictures.geometry import UNIT, clockwise, middle, moved_to, squares
from dinoland.pictures.markup import Child, Value, classes, join, tag
from dinoland.pictures.poses import flip, our_dinosaur, pose_of
from dinoland.pictures.scenery import PLAIN, Scenery
from dinoland.rules.grid import STEPS, Edge, beside
from dinoland.rules.park import Placement
from dinoland.rules.shape import DASHED, FENCES, SOLID, WAVY, Shape, oriented
from dinoland.rules.sheet import Sheet

FENCE_NAMES = {WAVY: "wavy", DASHED: "dashed", SOLID: "solid"}
_INSET = 8  # Fences stand inside their enclosure, so that both show where two touch.
_HALF_WAVES = 6
_WAVE_HEIGHT = 11

Point = tuple[float, float]


def fence_line(fence: int, start: Point, end: Point) -> str:
    """Path data for one length of fence."""
    across, down = end[0] - start[0], end[1] - start[1]

    def along(share: float, aside: float = 0) -> str:
        sway = aside / (abs(across) + abs(down))
        return f"{start[0] + across * share - down * sway:.0f} {start[1] + down * share + across * sway:.0f}"

    if fence == DASHED:
        return "".join(f"M{along(first)}L{along(first + 0.17)}" for first in (0.09, 0.415, 0.74))
    if fence == WAVY:
        swings = (
            f"Q{along((wave + 0.5) / _HALF_WAVES, _WAVE_HEIGHT * (-1) ** wave)} {along((wave + 1) / _HALF_WAVES)}"
            for wave in range(_HALF_WAVES)
        )
        return f"M{along(0)}{''.join(swings)}"
    return f"M{along(0)}L{along(1)}"


def _fence_end(shape: Shape, edge: Edge, way: str) -> Point:
    """Where an edge's fence meets the next one: short of an outer corner, and past an inner one."""
    cell, side = edge
    onward = beside(cell, way)
    bend = -1 if onward not in shape.cells else 1 if beside(onward, side) in shape.cells else 0
    x, y = middle(cell, side, UNIT // 2 - _INSET)
    reach = UNIT // 2 + bend * _INSET
    return x + STEPS[way][0] * reach, y + STEPS[way][1] * reach


@lru_cache(maxsize=64)
def _lengths(shape: Shape) -> list[tuple[int, str, Point]]:
    """Each edge's fence, with its path data and its first post."""
    found = []
    for edge, fence in shape.fences:
        start, end = (_fence_end(shape, edge, clockwise(edge[1], quarters)) for quarters in (-1, 1))
        found.append((fence, fence_line(fence, start, end), start))
    return found


@lru_cache(maxsize=128)
def _fences(shape: Shape) -> Markup:
    lines = dict.fromkeys(reversed(FENCES), "")
    for fence, line, _ in _lengths(shape):
        lines[fence] += line
    return join(tag("path", class_=f"fence {FENCE_NAMES[fence]}", d=line) for fence, line in lines.items() if line)


def _ruins(shape: Shape) -> Markup:
    """Cracked ground, and the prints of a dinosaur that has run off."""
    cracks = "".join(f"M{x * UNIT + 22} {y * UNIT + 14}l18 22-10 14 24 12-4 24m4-24 22-8" for x, y in shape.cells[::2])
    prints = (tag("use", href="#tracks", transform=moved_to(middle(cell))) for cell in shape.cells[1::2])
    return join(tag("path", class_="cracks", d=cracks), prints)


def bare_enclosure(shape: Shape, *inside: Child) -> Markup:
    posts = tag("path", class_="posts", d="".join(f"M{x} {y}h.1" for *_, (x, y) in _lengths(shape)))
    return join(tag("path", class_="pen", d=squares(shape.cells)), inside, _fences(shape), posts)


@lru_cache(maxsize=64)
def pen(shape: Shape, ruined: bool) -> Markup:
    """An enclosure without its dinosaur."""
    return bare_enclosure(shape, tag("g", _ruins(shape) if ruined else None))


def dinosaur(sheet: Sheet, placement: Placement, scenery: Scenery) -> Markup:
    """As it stands in an enclosure at the origin."""
    face, _, turns, mirrored = placement
    upright, pose, portrait = sheet.shape(face), pose_of(turns, mirrored), scenery.portraits[face - 1]
    figure = own_dinosaur(portrait, face, upright, pose) if portrait else our_dinosaur(face, upright, pose)
    return tag("g", figure, transform=flip(oriented(upright, turns, mirrored)) if mirrored else None)


@lru_cache(maxsize=96)
def _whole(sheet: Sheet, unplaced: Placement, ruined: bool, scenery: Scenery) -> Markup:
    shape = oriented(sheet.shape(unplaced.face), unplaced.turns, unplaced.mirrored)
    return join(pen(shape, ruined), tag("g", dinosaur(sheet, unplaced, scenery), class_="dino"))


def _corner(placement: Placement) -> str:
    return moved_to((placement.at[0] * UNIT, placement.at[1] * UNIT))


def enclosure_picture(
    sheet: Sheet, placement: Placement, style: str = "", scenery: Scenery = PLAIN, **attributes: Value
) -> Markup:
    """`style` adds classes, such as `ruined` or `held`."""
    placed = tag(
        "g", _whole(sheet, placement._replace(at=(0, 0)), "ruined" in style, scenery), transform=_corner(placement)
    )
    return tag("g", placed, class_=classes(f"enclosure face-{placement.face}", style), **attributes)


@lru_cache(maxsize=64)
def piece(
    sheet: Sheet,
    face: int,
    turns: int = 0,
    mirrored: bool = False,
    label: str = "",
    box: int = 0,
    scenery: Scenery = PLAIN,
) -> Markup:
    """An enclosure alone, as an SVG. Pieces given the same `box`, a height in cells, share a scale."""
    shape = oriented(sheet.shape(face), turns, mirrored)
    width, height = shape.width * UNIT, max(shape.height, box) * UNIT
    return tag(
        "svg",
        enclosure_picture(sheet, Placement(face, (0, 0), turns, mirrored), "", scenery),
        viewBox=f"-4 {(shape.height * UNIT - height) // 2 - 4} {width + 8} {height + 8}",
        class_="art piece",
        **labelled(label),
    )


def labelled(label: str) -> dict[str, Value]:
    """The attributes of a picture that says `label`, or of a decoration if that is empty."""
    return {"role": "img", "aria_label": label} if label else {"aria_hidden": "true"}
