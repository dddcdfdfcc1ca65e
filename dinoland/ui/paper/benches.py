"""The editor's work surfaces: the row of parts, the park's bench and a shape's."""

from markupsafe import Markup

from dinoland.pictures.geometry import squares
from dinoland.pictures.markup import Child, flag, join, tag
from dinoland.pictures.paper import empty_park, outlined, pattern
from dinoland.pictures.tokens import die, fence_sample, icon
from dinoland.rules.grid import Cell, Grid
from dinoland.rules.park import Placement
from dinoland.rules.shape import FENCES
from dinoland.rules.sheet import FACES, LARGEST_SIDE, LONGEST_NAME, SMALLEST_SIDE, Sheet
from dinoland.ui.gestures.drafting import Canvas
from dinoland.ui.paper.gates import GATE_WORDS, gate_pad, place_name
from dinoland.ui.paper.pad import cell_buttons, edge_buttons, pad
from dinoland.ui.paper.problems import PARK, problems
from dinoland.ui.parts.controls import button, field, row, switch, text_input
from dinoland.words import common, editing, leading
from dinoland.words.common import species_name
from dinoland.words.phrase import Phrase, Voice

CELLS = "cells"  # The other tools are a gate's name, or a fence's digit.


def _choice(action: str, value: str, on: bool, *content: Child, label: str | None = None) -> Markup:
    return tag(
        "button",
        content,
        type="button",
        id=f"{action}-{value}",
        class_="button stacked",
        data_action=action,
        data_value=value,
        aria_pressed=flag(on),
        aria_label=label,
    )


def part_tabs(say: Voice, sheet: Sheet, current: int) -> Markup:
    troubled = {problem.part for problem in problems(say, sheet)}

    def tab(part: int, name: str, *content: Child) -> Markup:
        label = say(editing.HAS_PROBLEM, part=name) if part in troubled else name
        mark = tag("i", icon("warning")) if part in troubled else None
        return _choice("part", str(part), part == current, content, mark, label=label)

    def shape_tab(face: int) -> Markup:
        shape = sheet.shape(face)
        picture = pattern(sheet, face, 0, False, Grid(shape.width, shape.height)) if shape.cells else None
        return tab(
            face, say(editing.SHAPE, face=face, name=species_name(say, sheet, face)), tag("span", picture), die(face)
        )

    park = tab(PARK, say(editing.PARK), icon("star"), say(editing.PARK))
    return tag("div", park, map(shape_tab, FACES), role="group", aria_label=say(editing.PARTS), class_="parts")


def _bench(say: Voice, sheet: Sheet, part: int, tools: Child, surface: Markup, advice: str) -> Markup:
    """A problem takes the advice's place, right under the finger that made it."""
    own = [problem.text for problem in problems(say, sheet) if problem.part == part]
    return join(
        tag("div", tools, role="group", aria_label=say(editing.TOOLS), class_="tools") if tools else None,
        tag("div", surface, class_="lot", id="surface"),
        tag("p", own[0] if own else advice, class_="status wrong" if own else "status"),
    )


def _name_field(say: Voice, label: Phrase, part: int, name: str) -> Markup:
    typed = text_input(f"name-{part}", name, maxlength=LONGEST_NAME, data_action="rename", data_live=True)
    return field(say(label), typed)


def _stepper(say: Voice, label: Phrase, size: int, fewer: str, more: str) -> Markup:
    def step(way: str, sign: str, able: bool) -> Markup:
        return tag(
            "button",
            sign,
            type="button",
            class_="button",
            data_action="resize",
            data_value=way,
            aria_label=say(editing.RESIZES[way]),
            aria_disabled=None if able else "true",
        )

    figure = tag("p", tag("small", say(label)), " ", tag("b", size))
    return row(step(fewer, "−", size > SMALLEST_SIDE), figure, step(more, "+", size < LARGEST_SIDE), look="stepper")


def park_bench(say: Voice, sheet: Sheet, tool: str, cursor: Cell) -> Markup:
    if sheet.gates and tool in GATE_WORDS:
        surface, advice = gate_pad(say, sheet, sheet.gates, tool), say(leading.MOVE_GATE, gate=say(GATE_WORDS[tool]))
    else:
        buttons = cell_buttons("cell", sheet.grid, sheet.centre, cursor)
        surface = pad(sheet.grid, "walled", empty_park(sheet, sheet.gates), buttons, say(editing.CENTRE_CELLS))
        advice = say(editing.TAP_CENTRE)
    names = {CELLS: editing.CENTRE, **GATE_WORDS} if sheet.gates else {}
    tools = [_choice("tool", name, name == tool, say(word).capitalize()) for name, word in names.items()]
    fixed = join(say(editing.FIXED_GATES), " ", tag("small", say(editing.FIXED_GATES_NOTE)))
    return join(
        row(
            _stepper(say, editing.COLUMNS, sheet.grid.width, "narrower", "wider"),
            _stepper(say, editing.ROWS, sheet.grid.height, "shorter", "taller"),
            look="wrap",
        ),
        _bench(say, sheet, PARK, tools, surface, advice),
        switch("fix-gates", fixed, bool(sheet.gates)),
        switch("may-mirror", say(editing.MAY_MIRROR), sheet.may_mirror),
        _name_field(say, editing.SHEET_NAME, PARK, sheet.name),
    )


def _shape_surface(say: Voice, sheet: Sheet, face: int, canvas: Canvas, tool: str, cursor: Cell) -> Markup:
    squared = tag("path", class_="squared", d=squares(canvas.grid.cells(), 3))
    drawing = squared, outlined(sheet, Placement(face, canvas.at)) if canvas.shape.cells else None
    if tool == CELLS:
        buttons = cell_buttons("cell", canvas.grid, canvas.cells, cursor)
        return pad(canvas.grid, "open", drawing, buttons, say(editing.SHAPE_CELLS))
    fences = canvas.fences
    buttons = edge_buttons(
        "fence",
        fences,
        lambda edge: say(editing.EDGE, place=place_name(say, edge), fence=say(common.FENCE_WORDS[fences[edge]])),
        lambda edge: fences[edge] == int(tool),
    )
    return pad(canvas.grid, "open", drawing, buttons, say(editing.SHAPE_EDGES))


def shape_bench(say: Voice, sheet: Sheet, face: int, canvas: Canvas, tool: str, cursor: Cell) -> Markup:
    def brush(fence: int) -> Markup:
        word = say(common.FENCE_WORDS[fence]).capitalize()
        return _choice("tool", str(fence), tool == str(fence), fence_sample(fence), f"{word} {fence}")

    tools = _choice("tool", CELLS, tool == CELLS, icon("pencil"), say(editing.CELLS)), map(brush, FENCES)
    advice = say(editing.TAP_CELL) if tool == CELLS else say(editing.TAP_EDGE, fence=say(common.FENCE_WORDS[int(tool)]))
    return join(
        _bench(say, sheet, face, tools, _shape_surface(say, sheet, face, canvas, tool, cursor), advice),
        row(
            button("more-room", say(editing.MORE_ROOM), "", "quiet", able=canvas.side < LARGEST_SIDE),
            button("clear", say(editing.CLEAR), "close", "quiet", able=bool(canvas.shape.cells)),
            look="options",
        ),
        _name_field(say, editing.SPECIES_NAME, face, species_name(say, sheet, face)),
    )
