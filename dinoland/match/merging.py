"""Two copies of one game, as when a link meets what is stored."""

from dinoland.match.record import OPEN_SEAT, Record, Seat
from dinoland.match.replay import replay
from dinoland.rules.refusal import Illegal, Refusal


def game_id(record: Record) -> object:
    """What all copies of one game share. Each answer to an invitation is a game of its own, and so is the invitation.

    Outside a match it does not matter who has the seats, since a link carries the id by which friends know them today.
    """
    return record.id, record.setup, tuple(_players(record)) if record.is_match else len(record.seats)


def same_game(one: Record, other: Record) -> bool:
    return game_id(one) == game_id(other)


def covers(one: Record, other: Record) -> bool:
    """Whether `one` is `other`, with every move and hint of it, and perhaps more."""
    return same_game(one, other) and all(
        ours.moves[: len(theirs.moves)] == theirs.moves and ours.hinted >= theirs.hinted
        for ours, theirs in zip(one.seats, other.seats, strict=True)
    )


def answers(record: Record, invitation: Record) -> bool:
    """Whether `record` is `invitation` with its open seat taken."""
    if OPEN_SEAT not in _players(invitation) or OPEN_SEAT in _players(record):
        return False
    seat = _players(invitation).index(OPEN_SEAT)
    return seat < len(record.seats) and same_game(record.with_seat(seat, Seat(OPEN_SEAT)), invitation)


def merge(known: Record, news: Record) -> Record:
    """The furthest that each seat has come in either copy, so that an old one rolls nothing back."""
    merged = news._replace(seats=tuple(map(_merge_seat, known.seats, news.seats)))
    try:
        replay(merged)
    except Illegal:
        raise Refusal("match-contradicts") from None
    return merged


def _players(record: Record) -> list[int]:
    return [seat.id for seat in record.seats]


def _merge_seat(known: Seat, news: Seat) -> Seat:
    if any(one != other for one, other in zip(known.moves, news.moves, strict=False)):
        raise Refusal("match-contradicts")
    further = known if len(known.moves) > len(news.moves) else news
    return further._replace(
        name=further.name or known.name,
        practice=known.practice or news.practice,
        hinted=known.hinted or news.hinted,
    )
