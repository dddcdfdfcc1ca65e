"""The board in play, as a stack of layers that are each painted only when they change.

A `layer` covers the whole board and is still. A `spot` stands on a cell, and is for whatever moves: the browser can
shift, scale or fade it with no painting at all. static/css/layers.css places both.
"""

from functools import lru_cache

from markupsafe import Markup

from dinoland.pictures.board import arches, placement_hooks
from dinoland.pictures.enclosure import dinosaur, pen
from dinoland.pictures.geometry import UNIT
from dinoland.pictures.land import gate_path, lawn, view_box
from dinoland.pictures.marks import beacon, halo
from dinoland.pictures.markup import Child, Value, classes, join, part, tag
from dinoland.pictures.scenery import Scenery
from dinoland.pictures.trail import sighting_mark, walker
from dinoland.pictures.wishes import cheered_at, heart, landmark_thing
from dinoland.rules.grid import Cell, Edge, Grid
from dinoland.rules.park import Park, Placement, enclosure
from dinoland.rules.route import Route, Sighting, enclosure_seen, headings, sightings
from dinoland.rules.shape import Shape, oriented
from dinoland.rules.sheet import ROUNDS, Sheet
from dinoland.rules.wishes import Wish

InView = frozenset[Edge] | None  # the fences to show at full strength, or None for all


def layer(grid: Grid, name: str, *content: Child) -> Markup:
    return _layer(grid, name, join(content))


@lru_cache(maxsize=16)
def _layer(grid: Grid, name: str, content: Markup) -> Markup:
    return part(tag("svg", content, id=f"layer-{name}", class_="layer", viewBox=view_box(grid)))


def place_classes(cell: Cell) -> str:
    """The page's policy allows no inline styles."""
    return f"x-{cell[0]} y-{cell[1]}"


def _spot(cell: Cell, style: str, *content: Child, **attributes: Value) -> Markup:
    return tag("div", content, class_=f"spot {place_classes(cell)} {style}", **attributes)


def _nothing(name: str) -> Markup:
    """It keeps a part's place, so that the page round it stays the same."""
    return part(tag("div", id=name))


def _on_cell(drawing: Markup, style: str = "") -> Markup:
    return tag("svg", drawing, viewBox=f"0 0 {UNIT} {UNIT}", class_=style or None)


def _box(shape: Shape) -> tuple[str, str]:
    """A spot's classes, and the view box of what it holds."""
    return f"w-{shape.width} h-{shape.height}", f"0 0 {shape.width * UNIT} {shape.height * UNIT}"


@lru_cache(maxsize=4)
def live_ground(park: Park, scenery: Scenery, *, hooks: bool) -> Markup:
    grid, (entrance, way_out) = park.sheet.grid, park.gates
    ground = lawn(grid, scenery.ground, scenery.season, scenery.keepsakes)
    paths = gate_path(entrance, True), gate_path(way_out, False)
    return join(layer(grid, "ground", ground, paths), layer(grid, "gates", arches(park.gates, hooks)))


@lru_cache(maxsize=64)
def enclosure_art(sheet: Sheet, unplaced: Placement, ruined: bool, scenery: Scenery, in_view: InView = None) -> Markup:
    """The dinosaur has a picture of its own, so that it can move while the fences stand."""
    shape = oriented(sheet.shape(unplaced.face), unplaced.turns, unplaced.mirrored)
    box = _box(shape)[1]
    return join(
        tag("svg", pen(shape, ruined, in_view), viewBox=box),
        tag("svg", dinosaur(sheet, unplaced, scenery), viewBox=box, class_="dino"),
    )


@lru_cache(maxsize=32)
def _enclosure(
    sheet: Sheet, placement: Placement, style: str, scenery: Scenery, in_view: InView, name: str, hook: str
) -> Markup:
    face, (left, top), turns, mirrored = placement
    own = in_view and frozenset(((x - left, y - top), side) for (x, y), side in in_view)
    art = enclosure_art(sheet, placement._replace(at=(0, 0)), "ruined" in style, scenery, own)
    hooks = {hook: True, **placement_hooks(placement)} if hook else {}
    size = _box(oriented(sheet.shape(face), turns, mirrored))[0]
    return part(_spot(placement.at, f"{size} enclosure face-{face} {style}", art, id=name, **hooks))


def _own(sheet: Sheet, placement: Placement, in_view: InView) -> InView:
    return in_view and in_view.intersection(enclosure(sheet, placement).fences)


def live_enclosures(
    park: Park,
    scenery: Scenery,
    *,
    hooks: bool,
    doomed: frozenset[int] = frozenset(),
    in_view: InView = None,
    greeted: tuple[Park, Route] | None = None,
) -> Markup:
    """Those in `doomed` are drawn as the enclosure in hand would leave them. Dinosaurs answer the walk `greeted`."""
    ruined, hook, seen = park.layout.ruined | doomed, "data_built" if hooks else "", greeted and sightings(*greeted)
    # Two classes take turns, so that a dinosaur can answer the visitors twice running.
    greetings = {enclosure_seen(park, seen[-1]): f"greets-{len(seen) % 2}"} if seen else {}
    pond = scenery.landmark.cells[0] if scenery.landmark and scenery.landmark.kind == "pond" else None
    drinker = park.layout.owners.get(pond) if pond else None

    def built(index: int, placement: Placement) -> Markup:
        style, own = (
            classes("built", greetings.get(index), drinks=index == drinker, ruined=index in ruined),
            _own(park.sheet, placement, in_view),
        )
        return _enclosure(park.sheet, placement, style, scenery, own, f"built-{index}", hook)

    unbuilt = (_nothing(f"built-{index}") for index in range(len(park.placements), ROUNDS))
    return join(map(built, range(ROUNDS), park.placements), unbuilt)


def live_held(sheet: Sheet, placement: Placement | None, style: str, scenery: Scenery, in_view: InView) -> Markup:
    if not placement:
        return _nothing("held")
    return _enclosure(sheet, placement, f"held {style}", scenery, _own(sheet, placement, in_view), "held", "data_held")


@lru_cache(maxsize=8)
def live_halo(sheet: Sheet, placement: Placement | None, style: str) -> Markup:
    if not placement:
        return _nothing("halo")
    size, box = _box(oriented(sheet.shape(placement.face), placement.turns, placement.mirrored))
    outline = tag("svg", halo(sheet, placement._replace(at=(0, 0))), viewBox=box)
    return part(_spot(placement.at, f"{size} {style}", outline, id="halo"))


def live_beacon(cell: Cell | None) -> Markup:
    return part(_spot(cell, "", _on_cell(beacon((0, 0)), "beat"), id="beacon")) if cell else _nothing("beacon")


@lru_cache(maxsize=128)
def _sighting(seen: Sighting, style: str) -> Markup:
    return _spot(seen.cell, "", _on_cell(sighting_mark((0, 0), seen.side, seen.points, style), "pop"))


def live_walk(park: Park, route: Route, walked: Route, *, spy: bool = False) -> Markup:
    """A route's sightings, and whoever has `walked` so far along it. A class changes at each step, for a new slide."""
    name, figure = "spy" if spy else "visitors", None
    if walked:
        figure = _on_cell(walker((0, 0), spy), f"stride from-{headings(park, walked)[-1]} foot-{len(walked) % 2}")
    seen = (_sighting(one, "spied" if spy else "") for one in sightings(park, route))
    return join(
        part(_spot(walked[-1], "", figure, id=f"walker-{name}")) if figure else _nothing(f"walker-{name}"),
        part(tag("div", seen, id=f"seen-by-{name}", class_="layer")),
    )


@lru_cache(maxsize=4)
def live_landmark(wish: Wish | None, park: Park, under_hand: frozenset[Cell] = frozenset()) -> Markup:
    """A van or a tree that is built over stays on the page, so that it can be seen to go."""

    def thing(kind: str, index: int, cell: Cell) -> Markup:
        covered = cell not in park.layout.empty
        style = classes("landmark", kind, covered=covered, threatened=cell in under_hand)
        drawing = _on_cell(landmark_thing(kind, covered=covered or cell in under_hand))
        return part(_spot(cell, style, drawing, id=f"landmark-{index}"))

    return join(thing(wish.kind, *numbered) for numbered in enumerate(wish.cells)) if wish else Markup()


def live_cheers(wishes: tuple[Wish, ...], park: Park, route: Route) -> Markup:
    """A heart where each wish was granted."""

    def cheer(index: int, wish: Wish) -> Markup:
        cell = cheered_at(wish, park, route)
        return (
            part(_spot(cell, "cheer", heart(full=True), id=f"cheer-{index}")) if cell else _nothing(f"no-cheer-{index}")
        )

    return join(map(cheer, range(len(wishes)), wishes))
