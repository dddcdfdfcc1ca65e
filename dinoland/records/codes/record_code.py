"""A record as a short code. docs/formats.md lays out the bytes."""

from datetime import date
from functools import lru_cache
from itertools import accumulate

from dinoland.match.record import LEVELS, MOST_SEATS, Move, Record, Seat, Setup, Walk, tidy_name
from dinoland.match.replay import replay
from dinoland.match.variants import VARIANTS
from dinoland.records.codes.envelope import seal, unseal
from dinoland.records.codes.packing import Reader, Writer
from dinoland.records.codes.sheet_code import read_sheet, write_sheet
from dinoland.rules.deal import Deal
from dinoland.rules.grid import SIDES, Gates, beside, heading
from dinoland.rules.park import Placement, is_draw
from dinoland.rules.refusal import Illegal, Refusal
from dinoland.rules.seed import seed_date, tidy_seed
from dinoland.rules.sheet import ROUNDS

_TEXT, _DATE, _DIE = range(3)
_GATES, _WALK = 48, 49  # The 48 tags below these are placements: six faces in eight orientations.
_PRACTICE, _HINTED, _LATE = 1, 2, 4
_SITTERS = ("", *LEVELS)
_ID_BYTES = 4
_DATE_BYTES = 3


@lru_cache(maxsize=2)
def encode(record: Record) -> str:
    writer = Writer()
    write_setup(writer, record.setup)
    writer.number(record.id, _ID_BYTES)
    writer.number(len(record.seats))
    for seat in record.seats:
        writer.number(seat.id, _ID_BYTES)
        writer.number(_SITTERS.index(seat.rival) << 3 | label_flags(seat))
        writer.text(seat.name)
        writer.number(len(seat.moves))
        for move in seat.moves:
            _write_move(writer, move)
    return seal(bytes(writer.written))


@lru_cache(maxsize=2)
def decode(code: str) -> Record:
    """The record in `code`, replayed and found legal."""
    return legal(decode_unchecked(code))


def decode_unchecked(code: str) -> Record:
    """For finding out who played what. It is several times quicker, and its moves must not be trusted."""
    reader = Reader(unseal(code))
    setup, match_id, count = read_setup_field(reader), reader.number(_ID_BYTES), reader.number()
    if not 1 <= count <= MOST_SEATS:
        raise Refusal("damaged")
    record = Record(match_id, setup, tuple(_read_seat(reader) for _ in range(count)))
    reader.end()
    return record


def legal(record: Record) -> Record:
    try:
        replay(record)
    except Illegal:
        raise Refusal("illegal-game") from None
    return record


def write_setup(writer: Writer, setup: Setup) -> None:
    writer.number(sum(VARIANTS[name].flag for name in setup.variants))
    write_sheet(writer, setup.sheet)
    if isinstance(setup.source, Deal):
        writer.number(_DIE)
        writer.gates(setup.source.gates)
        for face in setup.source.faces:
            writer.number(face)
    elif day := seed_date(setup.source):
        writer.number(_DATE)
        writer.number(day.toordinal(), _DATE_BYTES)
    else:
        writer.number(_TEXT)
        writer.text(setup.source)


def read_setup_field(reader: Reader) -> Setup:
    flags = reader.number()
    variants = frozenset(name for name, variant in VARIANTS.items() if flags & variant.flag)
    if flags != sum(VARIANTS[name].flag for name in variants):
        raise Refusal("newer-release")
    sheet = read_sheet(reader)
    return Setup(_read_source(reader), sheet, variants)


def _read_source(reader: Reader) -> str | Deal:
    kind = reader.choice(3)
    if kind == _TEXT:
        return tidy_seed(reader.text())
    if kind == _DATE:
        if not 1 <= (ordinal := reader.number(_DATE_BYTES)) <= date.max.toordinal():
            raise Refusal("damaged")
        return date.fromordinal(ordinal).isoformat()
    gates, faces = reader.gates(), tuple(reader.number() for _ in range(ROUNDS))
    if not is_draw(faces):
        raise Refusal("illegal-game")
    return Deal(gates, faces)


def _read_seat(reader: Reader) -> Seat:
    player, flags, name = reader.number(_ID_BYTES), reader.choice(len(_SITTERS) << 3), tidy_name(reader.text())
    moves = tuple(_read_move(reader) for _ in range(reader.number()))
    return with_label_flags(Seat(player, name, _SITTERS[flags >> 3], moves), flags)


def label_flags(seat: Seat) -> int:
    return _PRACTICE * seat.practice + _HINTED * seat.hinted + _LATE * seat.late


def with_label_flags(seat: Seat, flags: int) -> Seat:
    return seat._replace(practice=bool(flags & _PRACTICE), hinted=bool(flags & _HINTED), late=bool(flags & _LATE))


def _write_move(writer: Writer, move: Move) -> None:
    if isinstance(move, Placement):
        writer.number((move.face - 1) << 3 | move.turns << 1 | move.mirrored)
        writer.cell(move.at)
    elif isinstance(move, Gates):
        writer.number(_GATES)
        writer.gates(move)
    else:
        steps = [SIDES.index(side) for side in map(heading, move.route, move.route[1:])]
        writer.number(_WALK)
        writer.cell(move.route[0])
        writer.number(len(steps))
        writer.crumbs(steps)


def _read_move(reader: Reader) -> Move:
    tag = reader.choice(_WALK + 1)
    if tag == _GATES:
        return reader.gates()
    if tag == _WALK:
        start = reader.cell()
        sides = [SIDES[step] for step in reader.crumbs(reader.number())]
        return Walk(tuple(accumulate(sides, beside, initial=start)))
    return Placement((tag >> 3) + 1, reader.cell(), tag >> 1 & 3, bool(tag & 1))
