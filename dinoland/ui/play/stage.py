"""What the stages of a game share: the top bar, and looking round the park without sight."""

from functools import cached_property

from markupsafe import Markup

from dinoland.pictures.markup import Child, tag
from dinoland.records.links import address, sheet_parameter
from dinoland.rules.grid import Cell, beside
from dinoland.rules.park import Park
from dinoland.rules.route import Route
from dinoland.ui.effects import Announce, Focus
from dinoland.ui.events import Press
from dinoland.ui.parts.frames import top_bar
from dinoland.ui.parts.live_board import cell_rows, live_board
from dinoland.ui.play.game import Game
from dinoland.ui.screen import Screen
from dinoland.words.common import deal_name, with_labels
from dinoland.words.spoken import describe_park


class Stage(Screen):
    keys = frozenset({"look", "read-park", "read-status"})

    def __init__(self, game: Game) -> None:
        super().__init__(game.context)
        self.game = game
        self.looking_at: Cell | None = None
        self.over = False  # set by a stage that waits for a press, once it has had it

    def park_on_view(self) -> tuple[Park | None, Route]:
        return None, ()

    def cursor(self) -> Cell | None:
        """Where the pencil is."""
        return None

    def spoken(self) -> str:
        """The state of things, for a screen reader."""
        return ""

    def introduction(self) -> str:
        return self.spoken()

    def on_look(self, press: Press) -> None:
        here = self.looking_at or self.cursor()
        there = beside(here, press.value) if here else (0, 0)
        self.looking_at = there if self.game.setup.sheet.grid.holds(there) else here
        self.context.do(Focus("board"))

    def on_read_park(self, _: Press) -> None:
        park, route = self.park_on_view()
        self.context.do(Announce(describe_park(self.say, park, route) if park else self.spoken()))

    def on_read_status(self, _: Press) -> None:
        self.context.do(Announce(self.introduction()))

    def board(self, *drawing: Child) -> Markup:
        grid, cursor = self.game.setup.sheet.grid, self.looking_at or self.cursor()
        rows = cell_rows(self.say, grid, *self.park_on_view())
        return live_board(self.say, grid, rows, drawing, cursor=cursor, looking=bool(self.looking_at))

    def spoken_line(self) -> Markup:
        return tag("p", self.spoken(), id="spoken", class_="unseen")

    def subtitle(self, seat: int | None) -> Child:
        name = deal_name(self.say, self.game.setup, year=False)
        return name if seat is None else with_labels(self.say, name, self.game.record.seats[seat])

    @cached_property
    def _menu(self) -> str:
        return address("menu", sheet=sheet_parameter(self.game.setup.sheet))

    def top(self, heading: str, seat: int | None, *tools: Child) -> Markup:
        return top_bar(self.say, heading, self.subtitle(seat), tools, menu=self._menu)
