"""A finished park, as a page to colour in."""

from markupsafe import Markup

from dinoland.match.merging import same_game
from dinoland.match.standings import results
from dinoland.records.codes.links import leading_code
from dinoland.records.codes.record_code import decode
from dinoland.records.stored.people import Person
from dinoland.rules.refusal import Refusal
from dinoland.ui.core.context import Context
from dinoland.ui.core.effects import Print
from dinoland.ui.core.events import Event, Press
from dinoland.ui.core.screen import Parameters, Screen
from dinoland.ui.game.opening import allowed
from dinoland.ui.paper.printing.pages import colouring_page
from dinoland.ui.paper.printing.preview import PrintAction, preview
from dinoland.ui.paper.printing.scanning import scan_for_deal
from dinoland.ui.widgets.controls import switch


class ColouringPreview(Screen):
    phase = "print"

    def __init__(self, context: Context, parameters: Parameters) -> None:
        super().__init__(context, parameters)
        by_seat = {str(result.owner): result for result in results(decode(leading_code(parameters["park"])))}
        if (seat := parameters.get("seat", "0")) not in by_seat:
            raise Refusal("damaged" if by_seat else "unfinished")
        self.result = by_seat[seat]
        self.owner: Person | None = None  # whose drawings live in it
        for saved in context.store.shelf(self.result.record.setup).games.values():
            if same_game(saved.record, self.result.record):
                self.owner = context.store.people.players_in(allowed(context, saved)).get(self.result.owner)
        self.with_route = True

    def update(self, event: Event) -> None:
        match event:
            case Press(PrintAction.PRINT):
                self.context.do(Print())
            case Press(PrintAction.ROUTE, on):
                self.with_route = bool(on)

    def view(self) -> Markup:
        scan = scan_for_deal(self.context, self.result.record.setup)
        scenery = self.context.wardrobe.scenery(self.result.record.setup, self.owner)._replace(wishes=())
        printed = colouring_page(self.say, self.result, self.with_route, scan, scenery)
        route = (
            switch(PrintAction.ROUTE, self.say("print.with-route"), self.with_route) if self.result.plot.route else None
        )
        return preview(self.context, self.say("print.colouring"), [printed], scan.warning, route)
