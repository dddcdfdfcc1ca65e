"""A whole table as one code: a week's, or one deal's. docs/formats.md lays it out.

The deal and the rules leave few choices open, so a game is written as just those choices.
"""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from typing import NamedTuple, TypeVar

from dinoland.match.daily import daily
from dinoland.match.record import Move, Record, Seat, Setup, Walk, tidy_name
from dinoland.match.standings import MOST_PLAYERS, fits_a_table, results
from dinoland.match.week import DAYS, days_from
from dinoland.records.codes.envelope import LONGEST_CODE, LONGEST_MESSAGE, seal, unseal
from dinoland.records.codes.packing import Reader, Writer
from dinoland.records.codes.record_code import label_flags, legal, read_setup_field, with_label_flags, write_setup
from dinoland.rules.grid import Cell
from dinoland.rules.park import Park, Placement
from dinoland.rules.refusal import Refusal
from dinoland.rules.route import Route
from dinoland.rules.shape import oriented
from dinoland.rules.sheet import ROUNDS

_KIND = ord("T")
_ONE_DEAL, _WEEK = range(2)
_MOST_TRIES = 3  # of one person's at one deal
_Option = TypeVar("_Option")


class Table(NamedTuple):
    about: date | Setup  # a week's Monday, or a deal that `fits_a_table`
    games: tuple[Record, ...] = ()  # finished, and each with one seat

    @property
    def deals(self) -> list[Setup]:
        return [self.about] if isinstance(self.about, Setup) else list(map(daily, days_from(self.about)))


class _Choices:
    """One number that holds many choices, each in no more room than its options need. The first is lowest."""

    def __init__(self, number: int = 0) -> None:
        self.number, self._scale = number, 1

    def put(self, choice: _Option, options: Sequence[_Option]) -> None:
        self.number += options.index(choice) * self._scale
        self._scale *= len(options)

    def take(self, options: Sequence[_Option]) -> _Option:
        if not options:
            raise Refusal("illegal-game")
        self.number, index = divmod(self.number, len(options))
        return options[index]


_HALF_ID = range(2**16)  # A browser's Python can't count a longer range than 2**31.
_FLAGS, _BUILT, _TRIES = range(8), range(ROUNDS + 1), range(_MOST_TRIES + 1)
_TURNS, _SWITCH = range(4), (False, True)


def _places(park: Park, face: int, turns: int) -> tuple[range, range]:
    grid, shape = park.sheet.grid, oriented(park.sheet.shape(face), turns, False)
    return range(grid.width - shape.width + 1), range(grid.height - shape.height + 1)


def _onward(park: Park, route: Route) -> list[Cell]:
    return [cell for cell in park.sheet.grid.neighbours(route[-1]) if cell in park.layout.empty and cell not in route]


def _put_game(choices: _Choices, record: Record) -> None:
    (result,) = results(record)
    park, route = result.plot.park, result.plot.route or ()
    assert park, "a finished game has its gates"
    for half in divmod(record.id, len(_HALF_ID)):
        choices.put(half, _HALF_ID)
    choices.put(label_flags(result.seat), _FLAGS)
    choices.put(len(park.placements), _BUILT)
    for face, at, turns, mirrored in park.placements:
        choices.put(turns, _TURNS)
        choices.put(mirrored, _SWITCH)
        for place, options in zip(at, _places(park, face, turns), strict=True):
            choices.put(place, options)
    choices.put(bool(route), _SWITCH)
    for step in range(1, len(route)):
        choices.put(route[step], _onward(park, route[:step]))


def _take_game(choices: _Choices, setup: Setup, person: Seat) -> Record:
    game_id = choices.take(_HALF_ID) * len(_HALF_ID) + choices.take(_HALF_ID)
    seat, park = with_label_flags(person, choices.take(_FLAGS)), Park(setup.sheet, setup.deal.gates)
    for face in setup.deal.faces[: choices.take(_BUILT)]:
        turns, mirrored = choices.take(_TURNS), choices.take(_SWITCH)
        left, top = map(choices.take, _places(park, face, turns))
        park = park.with_placement(Placement(face, (left, top), turns, mirrored))
    moves: tuple[Move, ...] = park.placements
    if choices.take(_SWITCH):
        route: Route = (park.gates.entrance.cell,)
        while route[-1] != park.gates.exit.cell:
            route += (choices.take(_onward(park, route)),)
        moves += (Walk(route),)
    record = legal(Record(game_id, setup, (seat._replace(moves=moves),)))
    if not results(record):
        raise Refusal("unfinished")
    return record


def _by_person(table: Table) -> dict[int, list[Record]]:
    people: dict[int, list[Record]] = {}
    for record in table.games:
        people.setdefault(record.seats[0].id, []).append(record)
    return people


def encode_table(table: Table) -> str:
    """It may be too long to open; `in_parts` never is. A person has the name in their last game."""
    writer, choices, people = Writer(), _Choices(), _by_person(table)
    writer.number(_KIND)
    if isinstance(table.about, Setup):
        writer.number(_ONE_DEAL)
        write_setup(writer, table.about)
    else:
        writer.number(_WEEK)
        writer.number(table.about.toordinal(), 3)
    writer.number(len(people))
    for person, games in people.items():
        writer.number(person, 4)
        writer.text(games[-1].seats[0].name)
        for setup in table.deals:
            tries = [record for record in games if record.setup == setup][:_MOST_TRIES]
            choices.put(len(tries), _TRIES)
            for record in tries:
                _put_game(choices, record)
    writer.number(choices.number, (choices.number.bit_length() + 7) // 8)
    return seal(bytes(writer.written))


def in_parts(table: Table, fits: Callable[[str, set[int]], bool]) -> list[str]:
    """As few codes as will do, each with some of the people. `fits` judges a code and the ids of those in it."""
    games = _by_person(table)
    people, count = list(games), -(-len(games) // MOST_PLAYERS) or 1
    while True:
        shares = [people[n * len(people) // count : (n + 1) * len(people) // count] for n in range(count)]
        codes = [encode_table(table._replace(games=tuple(g for one in share for g in games[one]))) for share in shares]
        if count >= len(people) or (max(map(len, codes)) <= LONGEST_CODE and all(map(fits, codes, map(set, shares)))):
            return codes
        count = max(count + 1, sum(map(len, codes)) // LONGEST_MESSAGE + 1)


def _read_about(reader: Reader) -> date | Setup:
    if reader.choice(2) == _ONE_DEAL:
        if not fits_a_table(setup := read_setup_field(reader)):
            raise Refusal("newer-release")
        return setup
    if (ordinal := reader.number(3)) % DAYS != 1 or ordinal > date.max.toordinal() - DAYS:
        raise Refusal("damaged")
    return date.fromordinal(ordinal)


def open_table(code: str) -> tuple[Table, Iterator[Record]]:
    """What it is about, and its games, each replayed when it is asked for. The last may still raise `Refusal`."""
    reader = Reader(unseal(code))
    if reader.number() != _KIND:
        raise Refusal("damaged")
    table = Table(_read_about(reader))
    people = [Seat(reader.number(4), tidy_name(reader.text())) for _ in range(reader.number())]
    if len(people) > MOST_PLAYERS:
        raise Refusal("table-full", most=MOST_PLAYERS)
    choices = _Choices(int.from_bytes(reader.rest(), "big"))

    def games() -> Iterator[Record]:
        for person in people:
            for setup in table.deals:
                for _ in range(choices.take(_TRIES)):
                    yield _take_game(choices, setup, person)
        if choices.number:
            raise Refusal("damaged")

    return table, games()
