"""All that is ever kept of a game: its setup, and each seat's moves."""

from typing import NamedTuple

from dinoland.rules.built_in import DEFAULT_SHEET, PARK_1
from dinoland.rules.deal import Deal, deal
from dinoland.rules.grid import Gates
from dinoland.rules.names import one_line
from dinoland.rules.park import Placement
from dinoland.rules.route import Route
from dinoland.rules.sheet import Sheet
from dinoland.rules.wishes import Wish, wishes

LEVELS = ("easy", "normal", "expert", "hindsight")
MOST_SEATS = 8
LONGEST_PLAYER_NAME = 20
OPEN_SEAT = 0  # the id of a seat that waits for whoever answers an invitation


class Walk(NamedTuple):
    """A submitted route: the owner's, or the spy's."""

    route: Route


Move = Gates | Placement | Walk


class Setup(NamedTuple):
    source: str | Deal  # a tidied seed, or the gates and faces of a real die
    sheet: Sheet = DEFAULT_SHEET
    variants: frozenset[str] = frozenset()

    @property
    def seed(self) -> str | None:
        return self.source if isinstance(self.source, str) else None

    @property
    def is_base_game(self) -> bool:
        """Whether it has no variant, and our own sheet."""
        return not self.variants and self.sheet == PARK_1

    @property
    def wishes(self) -> tuple[Wish, ...]:
        return wishes(self.seed) if self.seed and self.is_base_game else ()

    @property
    def deal(self) -> Deal:
        return deal(self.source, self.sheet, self.variants) if isinstance(self.source, str) else self.source


class Seat(NamedTuple):
    id: int
    name: str = ""
    rival: str = ""  # one of LEVELS, or empty for a person
    moves: tuple[Move, ...] = ()
    practice: bool = False
    hinted: bool = False
    late: bool = False  # a daily begun after its date had ended everywhere, which mends no streak
    nickname: str = ""  # what this phone calls them; it is for the screen, and no code has room for it

    @property
    def counts(self) -> bool:
        return not (self.practice or self.hinted)


class Record(NamedTuple):
    """Solo play is a match with one seat."""

    id: int
    setup: Setup
    seats: tuple[Seat, ...]

    @property
    def is_match(self) -> bool:
        """Whether the seats play on each other's parks, so that their scores belong in no deal's table."""
        return len(self.seats) > 1 and bool(self.setup.variants)

    def with_seat(self, index: int, seat: Seat) -> "Record":
        return self._replace(seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def with_moves(self, index: int, moves: tuple[Move, ...]) -> "Record":
        """The record with one seat's moves replaced, unchecked. `replay` is the check."""
        return self.with_seat(index, self.seats[index]._replace(moves=moves))


def tidy_name(text: str) -> str:
    return one_line(text, LONGEST_PLAYER_NAME)
