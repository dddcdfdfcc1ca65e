"""The park in words, for a player who can't see it."""

from collections.abc import Sequence
from functools import lru_cache

from dinoland.rules.grid import SIDES, Cell, Edge, Gate, beside, cell_name
from dinoland.rules.park import Park, Placement, enclosure
from dinoland.rules.route import Route, can_reach_exit, headings, points_ahead, score, step_fault
from dinoland.rules.shape import FENCES, oriented
from dinoland.rules.sheet import Sheet
from dinoland.words.names import species_name
from dinoland.words.voice import Voice


def _cells(say: Voice, cells: frozenset[Cell]) -> str:
    return say.series(map(cell_name, sorted(cells, key=lambda cell: cell[::-1])))


def _edge(say: Voice, edge: Edge) -> str:
    return f"{cell_name(edge[0])} {say(f'side.{edge[1]}')}"


def _owner(say: Voice, park: Park, index: int) -> str:
    name = species_name(say, park.sheet, park.placements[index].face)
    return say("spoken.ruined", name=name) if index in park.layout.ruined else name


def _fences(say: Voice, sheet: Sheet, placement: Placement) -> str:
    fences = enclosure(sheet, placement).fences
    kinds = {kind: [_edge(say, edge) for edge, fence in fences.items() if fence == kind] for kind in FENCES}
    return say.sentences(
        *(
            say("spoken.fences", fence=say(f"fence.{kind}"), edges=say.series(edges))
            for kind, edges in kinds.items()
            if edges
        )
    )


def describe_gate(say: Voice, gate: Gate, entrance: bool) -> str:
    return say(
        "spoken.gate",
        gate=say("game.entrance" if entrance else "game.exit"),
        cell=cell_name(gate.cell),
        side=say(f"side.{gate.side}"),
    )


def describe_place(say: Voice, sheet: Sheet, placement: Placement) -> str:
    cells = _cells(say, enclosure(sheet, placement).cells)
    return say("spoken.covers", name=species_name(say, sheet, placement.face), cells=cells)


def describe_held(say: Voice, sheet: Sheet, placement: Placement, verdict: str) -> str:
    """Place first and fences last, so that a listener can move on as soon as they have heard enough."""
    return say.sentences(describe_place(say, sheet, placement), verdict, _fences(say, sheet, placement))


def describe_shape(say: Voice, sheet: Sheet, face: int, turns: int = 0, mirrored: bool = False) -> str:
    shape, name = oriented(sheet.shape(face), turns, mirrored), species_name(say, sheet, face)
    size = say(
        "spoken.shape", name=name, width=shape.width, height=shape.height, cells=_cells(say, frozenset(shape.cells))
    )
    return say.sentences(size, _fences(say, sheet, Placement(face, (0, 0), turns, mirrored)))


@lru_cache(maxsize=4)
def cell_labels(say: Voice, park: Park) -> dict[Cell, str]:
    """Each cell's name and contents, and what can be seen from it."""
    layout = park.layout
    parts = {cell: [cell_name(cell)] for cell in park.sheet.grid.cells()}
    for cell in layout.empty:
        parts[cell].append(say("spoken.empty"))
    for gate, name in zip(park.gates, ("game.entrance", "game.exit"), strict=True):
        parts[gate.cell].append(say(name))
    for cell in () if park.placements else park.sheet.centre:
        parts[cell].append(say("spoken.centre"))
    for cell, owner in layout.owners.items():
        parts[cell].append(_owner(say, park, owner))
    for (cell, side), fence in layout.fences.items():
        parts[cell].append(say("spoken.own-fence", fence=say(f"fence.{fence}"), side=say(f"side.{side}")))
        outside, way = beside(cell, side), SIDES[SIDES.index(side) - 2]
        if outside in layout.empty and (points := points_ahead(park, outside, way)):
            parts[outside].append(say("spoken.view", n=points, way=say(f"way.{way}")))
    return {cell: say.series(words) for cell, words in parts.items()}


def on_route(say: Voice, label: str, step: int) -> str:
    return say.series([label, say("spoken.step", n=step + 1)])


@lru_cache(maxsize=1)
def describe_step(say: Voice, park: Park, route: Route, verdict: str) -> str:
    """What the last step scored, and each way on."""
    here, way = route[-1], headings(park, route)[-1]
    options = []
    for side in SIDES:
        cell = beside(here, side)
        if not step_fault(park, route, cell):
            option = say(
                "spoken.option", way=say(f"way.{side}"), cell=cell_name(cell), n=points_ahead(park, cell, side)
            )
            options.append(option if can_reach_exit(park, (*route, cell)) else say("spoken.dead-end", option=option))
    return say.sentences(
        say(
            "spoken.at",
            cell=cell_name(here),
            way=say(f"way.{way}"),
            n=points_ahead(park, here, way),
            total=score(park, route),
        ),
        verdict,
        say("spoken.onward", steps=say.series(options)) if options else "",
    )


def describe_lookouts(say: Voice, looks: Sequence[Edge]) -> str:
    places = (say("spoken.lookout", cell=cell_name(cell), way=say(f"way.{side}")) for cell, side in looks)
    return say("spoken.lookouts", places=say.series(places)) if looks else ""


def describe_room(say: Voice, sheet: Sheet, example: Placement | None) -> str:
    return say("spoken.for-example", place=describe_place(say, sheet, example)) if example else ""


def describe_park(say: Voice, park: Park, route: Route = ()) -> str:
    sheet = park.sheet
    enclosures = (
        say.sentences(
            say("spoken.covers", name=_owner(say, park, index), cells=_cells(say, enclosure(sheet, placement).cells)),
            _fences(say, sheet, placement),
        )
        for index, placement in enumerate(park.placements)
    )
    return say.sentences(
        say("spoken.size", width=sheet.grid.width, height=sheet.grid.height),
        describe_gate(say, park.gates.entrance, True),
        describe_gate(say, park.gates.exit, False),
        *enclosures,
        say("spoken.empty-cells", cells=_cells(say, park.layout.empty)) if park.placements else "",
        say("spoken.route", cells=say.series(map(cell_name, route))) if route else "",
    )
