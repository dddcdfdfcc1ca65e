"""One deal's table, with no park in it."""

from collections.abc import Iterable
from itertools import chain

from markupsafe import Markup

from dinoland.match.daily import day_of
from dinoland.match.record import Record, Setup
from dinoland.match.standings import Result, Standing, fits_a_table, table
from dinoland.match.week import monday_of
from dinoland.pictures.markup import tag
from dinoland.pictures.tokens import egg
from dinoland.records.codes.links import read_setup, seed_address, table_address, week_address
from dinoland.rules.refusal import Refusal
from dinoland.ui.core.context import Context
from dinoland.ui.core.events import Event, Returned, Typed
from dinoland.ui.core.screen import Parameters, Screen
from dinoland.ui.core.sliced_task import SlicedTask
from dinoland.ui.family.tables.outbox import Outbox
from dinoland.ui.family.tables.reading import FIRST_SLICES, read_deals, take_in
from dinoland.ui.game.opening import has_finished
from dinoland.ui.game.taking_in import begun
from dinoland.ui.widgets.controls import link_button, row
from dinoland.ui.widgets.frames import card, page_frame
from dinoland.ui.widgets.lists import played_before
from dinoland.ui.widgets.standings import standings_list, table_lines
from dinoland.words.names import deal_name, named_results


class DayTable(Screen):
    phase = "table"
    reopens_for_player = True

    def __init__(
        self,
        context: Context,
        parameters: Parameters,
        setup: Setup | None = None,
        games: Iterable[Record] | None = None,
    ) -> None:
        """`games` have come in a link."""
        super().__init__(context, parameters)
        self.setup = begun(context, setup or read_setup({"seed": context.today.isoformat(), **parameters}))
        if not fits_a_table(self.setup):
            raise Refusal("damaged")
        self.task, self.outbox = SlicedTask(context), Outbox(context, self.setup, self._message)
        self.counted: list[Standing] = []
        self.apart: list[Standing] = []
        self._read(games)

    def _read(self, games: Iterable[Record] | None = None) -> None:
        context, found = self.context, list[Result]()

        def show() -> None:
            context.set_address(table_address(self.setup))
            self.counted, self.apart = table(named_results(self.say, found, self.context.store.is_players))
            listed = [result for _, result in self.counted + self.apart]
            as_given = {result.key: result for result in found}
            names = {result.seat.id: result.seat.nickname or self.say("common.you") for result in listed}
            self.outbox.fill([as_given[result.key] for result in listed], names)

        self.task.start(chain(take_in(context, games), read_deals(context, [self.setup], found)), 0, show, FIRST_SLICES)

    def _message(self, going: set[int], in_part: set[int]) -> str:
        rankings = table(result for _, result in self.counted + self.apart if result.seat.id in going)
        counted, apart = ([one for one in ranking if one.result.seat.id in in_part] for ranking in rankings)
        return table_lines(self.say, self.setup, counted, apart)

    def update(self, event: Event) -> None:
        self.outbox.update(event)
        if isinstance(event, Returned | Typed) and not self.task.running:
            self._read()

    def view(self) -> Markup:
        say, setup, day = self.say, self.setup, day_of(self.setup)
        listed = standings_list(say, self.counted, self.apart, self.context.store.player)
        words = say("tables.see-parks" if has_finished(self.context, setup) else "tables.play")
        week = link_button(week_address(monday_of(day)), say("week.title"), "calendar") if day else None
        play = link_button(seed_address(setup.seed or "", setup.sheet), words, "play", "primary")
        content = (
            card("", listed) if listed else card("", egg(), tag("p", say("tables.empty")), style="message"),
            row(week, play, style="front"),
            None
            if any(one.player for _, one in self.counted + self.apart) or not listed
            else card("", played_before(say)),
            self.outbox.view(say("end.share-table"), say("tables.only-mine")),
        )
        heading = f"{say('end.table')} · {deal_name(say, setup)}"
        return page_frame(self.context, heading, self.task.progress(say("history.counting")) or content, style="narrow")
