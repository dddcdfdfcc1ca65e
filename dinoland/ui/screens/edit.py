"""The sheet editor."""

from collections.abc import Mapping

from markupsafe import Markup

from dinoland.pictures.markup import tag
from dinoland.records.draft import decode_draft
from dinoland.records.links import leading_code, read_sheet_parameter
from dinoland.rules.grid import Cell, Grid, beside, cell_name, parse_cell, parse_gate
from dinoland.rules.refusal import Refusal
from dinoland.rules.shape import NO_SHAPE
from dinoland.rules.sheet import Sheet
from dinoland.ui.context import Context
from dinoland.ui.effects import Announce, Focus
from dinoland.ui.events import Event, Press
from dinoland.ui.gestures.drafting import Canvas, resized, tidy_title, with_centre_toggled, with_species
from dinoland.ui.paper.benches import CELLS, park_bench, part_tabs, shape_bench
from dinoland.ui.paper.draft_screen import DraftScreen, copy_of_ours
from dinoland.ui.paper.gates import chance_gates, describe_gates, with_gate
from dinoland.ui.paper.problems import PARK
from dinoland.ui.parts.controls import button, row
from dinoland.ui.parts.frames import card, page_frame
from dinoland.ui.screen import Screen
from dinoland.words import common, editing, menus, playing
from dinoland.words.common import species_name

_RESIZES = {"narrower": (-1, 0), "wider": (1, 0), "shorter": (0, -1), "taller": (0, 1)}
_UNDO_KEYS = frozenset({"undo", "redo"})


class Editor(DraftScreen):
    phase = "edit"

    def __init__(self, context: Context, sheet: Sheet, earlier: Sheet | None, may_store: bool) -> None:
        super().__init__(context, sheet, earlier, may_store)
        self.part = PARK
        self.canvas = Canvas.around(NO_SHAPE)
        self._cursor: Cell = (0, 0)
        self._take(CELLS)

    def _take(self, tool: str) -> None:
        """The arrows are left to scroll the page unless there are cells to move between."""
        self.tool = tool
        self.keys = _UNDO_KEYS | {"move"} if tool == CELLS else _UNDO_KEYS

    @property
    def _grid(self) -> Grid:
        return self.sheet.grid if self.part == PARK else self.canvas.grid

    @property
    def cursor(self) -> Cell:
        return self._cursor if self._grid.holds(self._cursor) else (0, 0)

    def replaced(self) -> None:
        if self.part != PARK and self.canvas.shape != self.sheet.shape(self.part):
            self.canvas = Canvas.around(self.sheet.shape(self.part))
        if self.part == PARK and not self.sheet.gates:
            self._take(CELLS)

    def handle(self, event: Event) -> None:
        # iOS leaves a field focused, and so unreported, when a button is tapped. So every press brings the name.
        if isinstance(event, Press) and (typed := event.fields.get(f"name-{self.part}")) is not None:
            self._rename(tidy_title(typed))
        super().handle(event)

    def _rename(self, name: str) -> None:
        sheet, face = self.sheet, self.part
        if face == PARK:
            self.change(sheet._replace(name=name))
        elif name != species_name(self.say, sheet, face):  # Our own names stay as they are, and so get translated.
            self.change(with_species(sheet, face, sheet.species[face - 1]._replace(name=name)))

    def on_part(self, press: Press) -> None:
        part = int(press.value)
        if PARK in (part, self.part):  # From shape to shape, the fence in hand stays in hand.
            self._take(CELLS)
        self.part = part
        if part != PARK:
            self.canvas = Canvas.around(self.sheet.shape(part))

    def on_mend(self, press: Press) -> None:
        self.on_part(press)
        self._take(CELLS)
        self.context.do(Focus(f"part-{self.part}"))

    def on_tool(self, press: Press) -> None:
        self._take(press.value)

    def on_move(self, press: Press) -> None:
        onward = beside(self.cursor, press.value)
        self._cursor = onward if self._grid.holds(onward) else self.cursor
        self.context.do(Focus(f"pad-{cell_name(self._cursor)}"))

    def on_cell(self, press: Press) -> None:
        self._cursor = parse_cell(press.value)
        if self.part == PARK:
            self.change(with_centre_toggled(self.sheet, self._cursor))
        else:
            self._draw(self.canvas.toggled(self._cursor))

    def on_fence(self, press: Press) -> None:
        self._draw(self.canvas.fenced(parse_gate(press.value), int(self.tool)))

    def on_more_room(self, _: Press) -> None:
        self.canvas = self.canvas.roomier()
        self.context.do(Announce(self.say(editing.SIZE, width=self.canvas.side, height=self.canvas.side)))

    def on_clear(self, _: Press) -> None:
        self._draw(self.canvas._replace(shape=NO_SHAPE))
        self._take(CELLS)

    def _draw(self, canvas: Canvas) -> None:
        self.canvas, species = canvas, self.sheet.species[self.part - 1]
        self.change(with_species(self.sheet, self.part, species._replace(shape=canvas.shape)))

    def on_resize(self, press: Press) -> None:
        (width, height), (across, down) = self.sheet.grid, _RESIZES[press.value]
        self.change(resized(self.sheet, width + across, height + down))
        self.context.do(Announce(self.say(editing.SIZE, **self.sheet.grid._asdict())))

    def on_fix_gates(self, press: Press) -> None:
        # Only the park's size bears on where gates go, and the rest of a draft may be in no state to deal from.
        gates = (
            chance_gates(self.context, copy_of_ours(self.say)._replace(grid=self.sheet.grid)) if press.value else None
        )
        self.change(self.sheet._replace(gates=gates))
        self._take("entrance" if gates else CELLS)

    def on_gate(self, press: Press) -> None:
        assert self.sheet.gates, "a gate's tool is offered only while the gates are fixed"
        gates = with_gate(self.sheet.gates, self.tool, parse_gate(press.value))
        self.change(self.sheet._replace(gates=gates))
        self.context.do(Announce(describe_gates(self.say, gates)))

    def on_may_mirror(self, press: Press) -> None:
        self.change(self.sheet._replace(may_mirror=bool(press.value)))

    def view(self) -> Markup:
        say, sheet = self.say, self.sheet
        bench = (
            park_bench(say, sheet, self.tool, self.cursor)
            if self.part == PARK
            else shape_bench(say, sheet, self.part, self.canvas, self.tool, self.cursor)
        )
        history = row(
            button("undo", say(playing.UNDO), "undo", "bare", able=bool(self.past)),
            button("redo", say(playing.REDO), "redo", "bare", able=bool(self.future)),
            look="history",
        )
        form = tag(
            "form",
            history,
            tag("div", part_tabs(say, sheet, self.part), card("", bench, look="bench"), class_="stack"),
            tag("div", self.check_card(), self.use_card(), self.sources(), class_="stack"),
            data_action="rename",
            class_="editor",
        )
        return page_frame(
            self.context, say(menus.EDIT), form, tag("p", say(common.CREDIT), class_="credit"), look="editing"
        )


def open_screen(context: Context, parameters: Mapping[str, str]) -> Screen:
    stored, may_store = context.store.draft, True
    try:
        earlier = decode_draft(stored) if stored else None
    except Refusal:
        earlier, may_store = None, False
        context.notify(context.say(editing.DRAFT_UNREAD))
    if "draft" in parameters:
        sheet = decode_draft(leading_code(parameters["draft"]))
    elif "sheet" in parameters:
        sheet = read_sheet_parameter(parameters)
    else:
        sheet = earlier or copy_of_ours(context.say)
    return Editor(context, sheet, earlier, may_store)
