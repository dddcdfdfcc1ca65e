"""The editor's work surfaces: the row of parts, the park's tools and a shape's."""

from markupsafe import Markup

from dinoland.pictures.geometry import squares
from dinoland.pictures.markup import Child, flag, join, tag
from dinoland.pictures.paper import empty_park, outlined, pattern
from dinoland.pictures.tokens import die, fence_sample, icon
from dinoland.rules.built_in import PARK_1
from dinoland.rules.grid import Cell, Grid
from dinoland.rules.park import Placement
from dinoland.rules.shape import FENCES
from dinoland.rules.sheet import FACES, LARGEST_SIDE, LONGEST_NAME, SMALLEST_SIDE, Sheet
from dinoland.ui.core.actions import Actions
from dinoland.ui.paper.editor.actions import EditorAction
from dinoland.ui.paper.editor.drafting import Canvas
from dinoland.ui.paper.editor.problems import PARK, problems
from dinoland.ui.widgets.controls import button, field, kept_input, picture_button, row, switch
from dinoland.ui.widgets.gates import GATE_WORDS, gate_pad, place_name
from dinoland.ui.widgets.pad import cell_buttons, edge_buttons, pad
from dinoland.words.names import species_name
from dinoland.words.voice import Voice

CELLS = "cells"  # The other tools are a gate's name, or a fence's digit.


def _choice(action: Actions, value: str, on: bool, *content: Child, label: str | None = None) -> Markup:
    return picture_button(
        action, value, "button stacked", content, id=f"{action}-{value}", aria_pressed=flag(on), aria_label=label
    )


def part_tabs(say: Voice, sheet: Sheet, current: int) -> Markup:
    troubled = {problem.part for problem in problems(say, sheet)}

    def tab(part: int, name: str, *content: Child) -> Markup:
        label = say("editor.has-problem", part=name) if part in troubled else name
        mark = tag("i", icon("warning")) if part in troubled else None
        return _choice(EditorAction.PART, str(part), part == current, content, mark, label=label)

    def shape_tab(face: int) -> Markup:
        shape = sheet.shape(face)
        picture = pattern(sheet, face, 0, False, Grid(shape.width, shape.height)) if shape.cells else None
        return tab(
            face, say("editor.shape", face=face, name=species_name(say, sheet, face)), tag("span", picture), die(face)
        )

    park = tab(PARK, say("editor.park"), icon("star"), say("editor.park"))
    return tag("div", park, map(shape_tab, FACES), role="group", aria_label=say("editor.parts"), class_="part-tabs")


def _tools(say: Voice, sheet: Sheet, part: int, tools: Child, surface: Markup, advice: str) -> Markup:
    """A problem takes the advice's place, right under the finger that made it."""
    own = [problem.text for problem in problems(say, sheet) if problem.part == part]
    return join(
        tag("div", tools, role="group", aria_label=say("editor.tools"), class_="tools") if tools else None,
        tag("div", surface, class_="lot", id="surface"),
        tag("p", own[0] if own else advice, class_="status wrong" if own else "status"),
    )


def name_to_edit(say: Voice, sheet: Sheet, face: int) -> str:
    """Ours are translated. Any other is exactly as typed, since the least change to it would change every deal."""
    name = sheet.species[face - 1].name
    return species_name(say, sheet, face) if any(name == ours.name for ours in PARK_1.species) else name


def _name_field(say: Voice, label: str, part: int, name: str) -> Markup:
    typed = kept_input(f"name-{part}", name, maxlength=LONGEST_NAME)
    return field(say(label), typed)


def _stepper(say: Voice, label: str, size: int, fewer: str, more: str) -> Markup:
    def step(way: str, sign: str, enabled: bool) -> Markup:
        label = say(f"resize.{way}")
        return picture_button(
            EditorAction.RESIZE, way, "button", sign, aria_label=label, aria_disabled=not enabled and "true"
        )

    figure = tag("p", tag("small", say(label)), " ", tag("b", size))
    return row(step(fewer, "−", size > SMALLEST_SIDE), figure, step(more, "+", size < LARGEST_SIDE), style="stepper")


def park_tools(say: Voice, sheet: Sheet, tool: str, cursor: Cell) -> Markup:
    if sheet.gates and tool in GATE_WORDS:
        surface, advice = (
            gate_pad(say, sheet, sheet.gates, tool),
            say("projector.move-gate", gate=say(GATE_WORDS[tool])),
        )
    else:
        buttons = cell_buttons(EditorAction.CELL, sheet.grid, sheet.centre, cursor)
        surface = pad(sheet.grid, "walled", empty_park(sheet, sheet.gates), buttons, say("editor.centre-cells"))
        advice = say("editor.tap-centre")
    names = {CELLS: "editor.centre", **GATE_WORDS} if sheet.gates else {}
    tools = [_choice(EditorAction.TOOL, name, name == tool, say(word).capitalize()) for name, word in names.items()]
    fixed = join(say("editor.fixed-gates"), " ", tag("small", say("editor.fixed-gates-note")))
    return join(
        row(
            _stepper(say, "editor.columns", sheet.grid.width, "narrower", "wider"),
            _stepper(say, "editor.rows", sheet.grid.height, "shorter", "taller"),
            style="wrap",
        ),
        _tools(say, sheet, PARK, tools, surface, advice),
        switch(EditorAction.FIX_GATES, fixed, bool(sheet.gates)),
        switch(EditorAction.MAY_MIRROR, say("editor.may-mirror"), sheet.may_mirror),
        _name_field(say, "editor.sheet-name", PARK, sheet.name),
    )


def _shape_surface(say: Voice, sheet: Sheet, face: int, canvas: Canvas, tool: str, cursor: Cell) -> Markup:
    squared = tag("path", class_="squared", d=squares(canvas.grid.cells(), 3))
    drawing = squared, outlined(sheet, Placement(face, canvas.at)) if canvas.shape.cells else None
    if tool == CELLS:
        buttons = cell_buttons(EditorAction.CELL, canvas.grid, canvas.cells, cursor)
        return pad(canvas.grid, "open", drawing, buttons, say("editor.shape-cells"))
    fences = canvas.fences
    buttons = edge_buttons(
        EditorAction.FENCE,
        fences,
        lambda edge: say("editor.edge", place=place_name(say, edge), fence=say(f"fence.{fences[edge]}")),
        lambda edge: fences[edge] == int(tool),
    )
    return pad(canvas.grid, "open", drawing, buttons, say("editor.shape-edges"))


def shape_tools(say: Voice, sheet: Sheet, face: int, canvas: Canvas, tool: str, cursor: Cell) -> Markup:
    def brush(fence: int) -> Markup:
        word = say(f"fence.{fence}").capitalize()
        return _choice(EditorAction.TOOL, str(fence), tool == str(fence), fence_sample(fence), f"{word} {fence}")

    tools = _choice(EditorAction.TOOL, CELLS, tool == CELLS, icon("pencil"), say("editor.cells")), map(brush, FENCES)
    advice = say("editor.tap-cell") if tool == CELLS else say("editor.tap-edge", fence=say(f"fence.{int(tool)}"))
    return join(
        _tools(say, sheet, face, tools, _shape_surface(say, sheet, face, canvas, tool, cursor), advice),
        row(
            button(EditorAction.MORE_ROOM, say("editor.more-room"), "", "quiet", enabled=canvas.side < LARGEST_SIDE),
            button(EditorAction.CLEAR, say("editor.clear"), "close", "quiet", enabled=bool(canvas.shape.cells)),
            style="options",
        ),
        _name_field(say, "editor.species-name", face, name_to_edit(say, sheet, face)),
    )
