"""The park in words, for a player who can't see it."""

from functools import lru_cache

from dinoland.rules.grid import SIDES, Cell, Edge, Gate, beside, cell_name
from dinoland.rules.park import Park, Placement, enclosure
from dinoland.rules.route import Route, can_reach_exit, headings, points_ahead, score, step_fault
from dinoland.rules.shape import FENCES, oriented
from dinoland.rules.sheet import Sheet
from dinoland.words.common import FENCE_WORDS, species_name
from dinoland.words.phrase import Phrase, Voice
from dinoland.words.playing import ENTRANCE, EXIT

WAYS = {"n": Phrase("up", "上"), "e": Phrase("right", "右"), "s": Phrase("down", "下"), "w": Phrase("left", "左")}
_EDGES = {
    "n": Phrase("top", "上邊"),
    "e": Phrase("right", "右邊"),
    "s": Phrase("bottom", "下邊"),
    "w": Phrase("left", "左邊"),
}
_EMPTY = Phrase("empty", "空格")
_CENTRE = Phrase("centre", "中央格")
_RUINED = Phrase("ruined {name}", "毀掉的{name}")
_STEP = Phrase("step {n}", "第 {n} 步")
_VIEW = Phrase("{n} facing {way}", "朝{way} {n} 分")
_OWN_FENCE = Phrase("{fence} {side}", "{side}{fence}")
_GATE = Phrase("The {gate} is {cell}, {side} side.", "{gate}在 {cell} 的{side}。")
_SIZE = Phrase("The park is {width} columns by {height} rows.", "樂園寬 {width} 格、高 {height} 格。")
_COVERS = Phrase("{name} on {cells}.", "{name}，位於 {cells}。")
_FENCES = Phrase("Its {fence} fences: {edges}.", "{fence}圍欄：{edges}。")
_SHAPE = Phrase(
    "{name}, {width} wide and {height} tall. Placed at a1 it would cover {cells}.",
    "{name}，寬 {width} 格、高 {height} 格。若放在 a1 會占 {cells}。",
)
_EMPTY_CELLS = Phrase("Empty cells: {cells}.", "空格：{cells}。")
_ROUTE = Phrase("The route: {cells}.", "路線：{cells}。")
_AT = Phrase("At {cell}, facing {way}: scores {n}. Total {total}.", "在 {cell}，朝{way}：得 {n} 分，共 {total} 分。")
_ONWARD = Phrase("Open: {steps}.", "可以走：{steps}。")
_OPTION = Phrase("{way} to {cell} for {n}", "往{way}到 {cell} 得 {n} 分")
_DEAD_END = Phrase("{option} (dead end)", "{option}（死路）")


def _cells(say: Voice, cells: frozenset[Cell]) -> str:
    return say.series(map(cell_name, sorted(cells, key=lambda cell: cell[::-1])))


def _edge(say: Voice, edge: Edge) -> str:
    return f"{cell_name(edge[0])} {say(_EDGES[edge[1]])}"


def _owner(say: Voice, park: Park, index: int) -> str:
    name = species_name(say, park.sheet, park.placements[index].face)
    return say(_RUINED, name=name) if index in park.layout.ruined else name


def _fences(say: Voice, sheet: Sheet, placement: Placement) -> str:
    fences = enclosure(sheet, placement).fences
    kinds = {kind: [_edge(say, edge) for edge, fence in fences.items() if fence == kind] for kind in FENCES}
    return say.sentences(
        *(say(_FENCES, fence=say(FENCE_WORDS[kind]), edges=say.series(edges)) for kind, edges in kinds.items() if edges)
    )


def describe_gate(say: Voice, gate: Gate, entrance: bool) -> str:
    return say(_GATE, gate=say(ENTRANCE if entrance else EXIT), cell=cell_name(gate.cell), side=say(_EDGES[gate.side]))


def describe_place(say: Voice, sheet: Sheet, placement: Placement) -> str:
    cells = _cells(say, enclosure(sheet, placement).cells)
    return say(_COVERS, name=species_name(say, sheet, placement.face), cells=cells)


def describe_held(say: Voice, sheet: Sheet, placement: Placement, verdict: str) -> str:
    """Place first and fences last, so that a listener can move on as soon as they have heard enough."""
    return say.sentences(describe_place(say, sheet, placement), verdict, _fences(say, sheet, placement))


def describe_shape(say: Voice, sheet: Sheet, face: int, turns: int = 0, mirrored: bool = False) -> str:
    shape, name = oriented(sheet.shape(face), turns, mirrored), species_name(say, sheet, face)
    size = say(_SHAPE, name=name, width=shape.width, height=shape.height, cells=_cells(say, frozenset(shape.cells)))
    return say.sentences(size, _fences(say, sheet, Placement(face, (0, 0), turns, mirrored)))


@lru_cache(maxsize=4)
def cell_labels(say: Voice, park: Park) -> dict[Cell, str]:
    """Each cell's name and contents, and what can be seen from it."""
    layout = park.layout
    parts = {cell: [cell_name(cell)] for cell in park.sheet.grid.cells()}
    for cell in layout.empty:
        parts[cell].append(say(_EMPTY))
    for gate, name in zip(park.gates, (ENTRANCE, EXIT), strict=True):
        parts[gate.cell].append(say(name))
    for cell in () if park.placements else park.sheet.centre:
        parts[cell].append(say(_CENTRE))
    for cell, owner in layout.owners.items():
        parts[cell].append(_owner(say, park, owner))
    for (cell, side), fence in layout.fences.items():
        parts[cell].append(say(_OWN_FENCE, fence=say(FENCE_WORDS[fence]), side=say(_EDGES[side])))
        outside, way = beside(cell, side), SIDES[SIDES.index(side) - 2]
        if outside in layout.empty and (points := points_ahead(park, outside, way)):
            parts[outside].append(say(_VIEW, n=points, way=say(WAYS[way])))
    return {cell: say.series(words) for cell, words in parts.items()}


def on_route(say: Voice, label: str, step: int) -> str:
    return say.series([label, say(_STEP, n=step + 1)])


def describe_step(say: Voice, park: Park, route: Route, verdict: str) -> str:
    """What the last step scored, and each way on."""
    here, way = route[-1], headings(park, route)[-1]
    options = []
    for side in SIDES:
        cell = beside(here, side)
        if not step_fault(park, route, cell):
            option = say(_OPTION, way=say(WAYS[side]), cell=cell_name(cell), n=points_ahead(park, cell, side))
            options.append(option if can_reach_exit(park, (*route, cell)) else say(_DEAD_END, option=option))
    return say.sentences(
        say(_AT, cell=cell_name(here), way=say(WAYS[way]), n=points_ahead(park, here, way), total=score(park, route)),
        verdict,
        say(_ONWARD, steps=say.series(options)) if options else "",
    )


def describe_park(say: Voice, park: Park, route: Route = ()) -> str:
    sheet = park.sheet
    enclosures = (
        say.sentences(
            say(_COVERS, name=_owner(say, park, index), cells=_cells(say, enclosure(sheet, placement).cells)),
            _fences(say, sheet, placement),
        )
        for index, placement in enumerate(park.placements)
    )
    return say.sentences(
        say(_SIZE, width=sheet.grid.width, height=sheet.grid.height),
        describe_gate(say, park.gates.entrance, True),
        describe_gate(say, park.gates.exit, False),
        *enclosures,
        say(_EMPTY_CELLS, cells=_cells(say, park.layout.empty)) if park.placements else "",
        say(_ROUTE, cells=say.series(map(cell_name, route))) if route else "",
    )
