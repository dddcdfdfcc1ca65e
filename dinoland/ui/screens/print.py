"""The preview of a page to print, with its few controls."""

from collections.abc import Mapping

from markupsafe import Markup

from dinoland.match.standings import Result, results
from dinoland.pictures.markup import Child, classes, tag
from dinoland.records.links import address, leading_code, link, read_sheet_parameter, seed_address, sheet_parameter
from dinoland.records.record_code import decode
from dinoland.records.room import Room, gates_parameter, read_gates_parameter
from dinoland.rules.deal import deal
from dinoland.rules.grid import Gates
from dinoland.rules.park1 import PARK_1
from dinoland.rules.refusal import Refusal
from dinoland.rules.seed import tidy_seed
from dinoland.rules.sheet import Sheet
from dinoland.ui.context import Context
from dinoland.ui.effects import Go, Print
from dinoland.ui.events import Press
from dinoland.ui.fresh_seed import fresh_seed
from dinoland.ui.paper.leaves import colouring_leaf, playing_leaf
from dinoland.ui.parts.controls import button, field, link_button, row, submit, switch, text_input
from dinoland.ui.parts.frames import card, page_frame
from dinoland.ui.screen import Screen
from dinoland.words import menus, playing, printing
from dinoland.words.phrase import Phrase
from dinoland.words.refusals import explain


class Preview(Screen):
    phase = "print"

    def on_print(self, _: Press) -> None:
        self.context.do(Print())

    def frame(self, heading: Phrase, leaves: list[Markup], *controls: Child) -> Markup:
        say = self.say
        go = button("print", say(printing.PRINT), "print", "primary")
        panel = card("", go, tag("p", say(printing.FITS), class_="aside"), controls, look="print-controls")
        slots = (tag("div", leaf, class_="slot") for leaf in leaves)
        paper = tag("section", slots, class_=classes("paper", halved=len(leaves) > 1), aria_label=say(printing.PREVIEW))
        return page_frame(self.context, say(heading), panel, tag("div", paper, class_="desk"), look="printing")


class SheetPreview(Preview):
    def __init__(self, context: Context, sheet: Sheet, seed: str, drawn: Gates | None, copies: int) -> None:
        """`drawn` are the gates that a room's leader chose for a real die."""
        super().__init__(context)
        self.sheet, self.seed, self.drawn, self.copies = sheet, seed, drawn, copies

    @property
    def gates(self) -> Gates | None:
        return deal(self.seed, self.sheet).gates if self.seed else self.sheet.gates or self.drawn

    def _remember(self) -> None:
        here = address(
            "print",
            seed=self.seed,
            gates=gates_parameter(self.drawn) if self.drawn else "",
            copies="2" if self.copies > 1 else "",
            sheet=sheet_parameter(self.sheet),
        )
        self.context.do(Go(here, replace=True))

    def on_copies(self, press: Press) -> None:
        self.copies = 2 if press.value == "2" else 1
        self._remember()

    def on_gates(self, press: Press) -> None:
        self.seed, self.drawn = fresh_seed(self.context) if press.value == "seed" else "", None
        self._remember()

    def on_use_seed(self, press: Press) -> None:
        try:
            self.seed = tidy_seed(press.fields.get("seed", ""))
        except Refusal as refusal:
            self.context.notify(explain(self.say, refusal))
        else:
            self.context.notice = ""
            self._remember()

    def _gate_controls(self) -> Child:
        say = self.say
        if self.sheet.gates:
            return tag("p", say(printing.FIXED_NOTE), class_="aside")
        choices = _choices(
            say(playing.GATES),
            button("gates", say(printing.BLANK_GATES), value="blank", on=not self.gates),
            button("gates", say(printing.SEED_GATES), value="seed", on=bool(self.seed)),
        )
        if not self.seed:
            return choices, None if self.gates else tag("p", say(printing.GATES_NOTE), class_="aside")
        typed = field(say(printing.SEED), text_input("seed", self.seed, data_live=True, data_action="use-seed"))
        return choices, tag(
            "form", typed, submit(say(printing.USE_SEED), look=""), data_action="use-seed", class_="row ask"
        )

    def _game_link(self) -> str:
        site = self.context.device.site
        if self.seed:
            return link(site, seed_address(self.seed, self.sheet))
        return link(site, "" if self.sheet == PARK_1 else address("sheet", sheet_parameter(self.sheet)))

    def _room_address(self) -> str:
        if self.seed or self.drawn:
            assert self.gates
            return Room(self.sheet, self.seed, self.gates, ()).address()
        return address("room", sheet=sheet_parameter(self.sheet))

    def view(self) -> Markup:
        say = self.say
        copies = (
            button("copies", say(words), value=str(count), on=count == self.copies)
            for count, words in printing.COPIES.items()
        )
        return self.frame(
            menus.PRINT,
            [playing_leaf(say, self.sheet, self.gates, self.seed, self._game_link())] * self.copies,
            _choices(say(printing.PER_PAGE), copies),
            self._gate_controls(),
            row(link_button(self._room_address(), say(menus.ROOM), "projector", "quiet")),
        )


class ColouringPreview(Preview):
    def __init__(self, context: Context, result: Result) -> None:
        super().__init__(context)
        self.result = result
        self.with_route = True

    def on_route(self, press: Press) -> None:
        self.with_route = bool(press.value)

    def view(self) -> Markup:
        setup = self.result.record.setup
        game = seed_address(setup.seed, setup.sheet, setup.variants) if setup.seed else ""
        leaf = colouring_leaf(self.say, self.result, self.with_route, link(self.context.device.site, game))
        route = switch("route", self.say(printing.WITH_ROUTE), self.with_route) if self.result.plot.route else None
        return self.frame(printing.COLOURING, [leaf], route)


def _choices(label: str, *buttons: Child) -> Markup:
    return tag("div", buttons, role="group", aria_label=label, class_="row choices")


def _finished_park(code: str, seat: str) -> Result:
    by_seat = {str(result.owner): result for result in results(decode(leading_code(code)))}
    if seat not in by_seat:
        raise Refusal("damaged" if by_seat else "unfinished")
    return by_seat[seat]


def open_screen(context: Context, parameters: Mapping[str, str]) -> Screen:
    if "park" in parameters:
        return ColouringPreview(context, _finished_park(parameters["park"], parameters.get("seat", "0")))
    sheet = read_sheet_parameter(parameters)
    seed = tidy_seed(parameters["seed"]) if "seed" in parameters else ""
    drawn = read_gates_parameter(sheet, parameters["gates"]) if "gates" in parameters and not seed else None
    return SheetPreview(context, sheet, seed, drawn, 2 if parameters.get("copies") == "2" else 1)
