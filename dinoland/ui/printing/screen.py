"""The sheet to play on, ready to print."""

from markupsafe import Markup

from dinoland.pictures.markup import Child, tag
from dinoland.records.codes.classroom import Classroom, gates_parameter, read_gates_parameter
from dinoland.records.codes.links import address, link, read_sheet_parameter, seed_address, sheet_parameter
from dinoland.rules.built_in import DEFAULT_SHEET
from dinoland.rules.deal import deal
from dinoland.rules.grid import Gates
from dinoland.rules.refusal import Refusal
from dinoland.rules.seed import tidy_seed
from dinoland.ui.context import Context
from dinoland.ui.effects import Print
from dinoland.ui.events import Event, Press
from dinoland.ui.game.fresh_seed import fresh_seed
from dinoland.ui.printing.pages import playing_page
from dinoland.ui.printing.preview import PrintAction, preview
from dinoland.ui.screen import Parameters, Screen
from dinoland.ui.widgets.controls import button, field, link_button, row, submit, text_input


class SheetPreview(Screen):
    phase = "print"

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        self.sheet = read_sheet_parameter(parameters)
        self.seed = tidy_seed(parameters["seed"]) if "seed" in parameters else ""
        chosen = "gates" in parameters and not self.seed  # by a class's leader, for a real die
        self.drawn = read_gates_parameter(self.sheet, parameters["gates"]) if chosen else None
        self.copies = 2 if parameters.get("copies") == "2" else 1

    @property
    def gates(self) -> Gates | None:
        return deal(self.seed, self.sheet).gates if self.seed else self.sheet.gates or self.drawn

    def update(self, event: Event) -> None:
        context = self.context
        match event:
            case Press(PrintAction.PRINT):
                context.do(Print())
                return
            case Press(PrintAction.COPIES, count):
                self.copies = int(count)
            case Press(PrintAction.GATES, source):
                self.seed, self.drawn = fresh_seed(context) if source == "seed" else "", None
            case Press(PrintAction.USE_SEED, _, fields):
                try:
                    self.seed, context.notice = tidy_seed(fields.get("seed", "")), ""
                except Refusal as refusal:
                    context.notify(refusal)
            case _:
                return
        gates, copies = gates_parameter(self.drawn) if self.drawn else "", "2" if self.copies > 1 else ""
        context.set_address(
            address("print", seed=self.seed, gates=gates, copies=copies, sheet=sheet_parameter(self.sheet))
        )

    def _gate_controls(self) -> Child:
        say = self.say
        if self.sheet.gates:
            return tag("p", say("print.fixed-note"), class_="aside")
        choices = _choices(
            say("game.gates"),
            button(PrintAction.GATES, say("print.blank-gates"), value="blank", on=not self.gates),
            button(PrintAction.GATES, say("print.seed-gates"), value="seed", on=bool(self.seed)),
        )
        if not self.seed:
            return choices, None if self.gates else tag("p", say("print.gates-note"), class_="aside")
        typed = field(
            say("print.seed"), text_input("seed", self.seed, data_live=True, data_action=PrintAction.USE_SEED)
        )
        return choices, tag(
            "form", typed, submit(say("print.use-seed"), style=""), data_action=PrintAction.USE_SEED, class_="row ask"
        )

    def _game_link(self) -> str:
        site = self.context.device.site
        if self.seed:
            return link(site, seed_address(self.seed, self.sheet))
        return link(site, "" if self.sheet == DEFAULT_SHEET else address("sheet", sheet_parameter(self.sheet)))

    def _room_address(self) -> str:
        if self.seed or self.drawn:
            assert self.gates
            return Classroom(self.sheet, self.seed, self.gates, ()).address()
        return address("room", sheet=sheet_parameter(self.sheet))

    def view(self) -> Markup:
        say = self.say
        copies = (
            button(PrintAction.COPIES, say(f"copies.{count}"), value=str(count), on=count == self.copies)
            for count in (1, 2)
        )
        return preview(
            self.context,
            say("menu.print"),
            [playing_page(say, self.sheet, self.gates, self.seed, self._game_link())] * self.copies,
            _choices(say("print.per-page"), copies),
            self._gate_controls(),
            row(link_button(self._room_address(), say("menu.room"), "projector", "quiet")),
        )


def _choices(label: str, *buttons: Child) -> Markup:
    return tag("div", buttons, role="group", aria_label=label, class_="row choices")
