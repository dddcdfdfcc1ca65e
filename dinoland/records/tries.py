"""Which of a person's tries at a deal counts. The page, its tables, the week and the command all ask here."""

from collections.abc import Iterable
from typing import NamedTuple

from dinoland.match.record import Record, Seat, Setup
from dinoland.match.standings import Result, finished_seats, results


class Try(NamedTuple):
    """One person's seat in one game."""

    record: Record
    place: int  # the seat's index
    person: int
    here: bool = False  # whether it was played or claimed on this phone, and has not just come in a link
    when: tuple[int, ...] = ()  # sorts the earlier first
    key: str = ""  # in the store
    later: bool = False  # begun as a first try, though another counts

    @property
    def seat(self) -> Seat:
        return self.record.seats[self.place]

    @property
    def result(self) -> Result | None:
        return finished_seats(self.record).get(self.place)

    @property
    def is_practice(self) -> bool:
        """A link's labels are its sender's, so only a try of this phone's becomes practice."""
        return self.seat.practice or (self.later and self.here)


def counting_try(tries: Iterable[Try]) -> Try | None:
    """Of one person's tries at one deal. Links carry no time, so they must be given in the order of their arrival."""
    first_tries = (one for one in tries if not one.seat.practice)
    return min(first_tries, key=lambda one: (not one.here, not one.result, one.seat.late, one.when), default=None)


def with_later_marked(tries: Iterable[Try]) -> list[Try]:
    """Anybody's tries at any deals. An invitation and its answers share an id, and are all one try."""
    listed, by_person = list(tries), dict[tuple[int, Setup], list[Try]]()
    for one in listed:
        by_person.setdefault((one.person, one.record.setup), []).append(one)
    counting = {whose: counting_try(own) for whose, own in by_person.items()}

    def is_later(one: Try) -> bool:
        first = counting[one.person, one.record.setup]
        if first is one or not first or one.seat.practice:
            return False
        return not (one.record.is_match and one.record.id == first.record.id)

    return [one._replace(later=True) if is_later(one) else one for one in listed]


def linked_results(records: Iterable[Record]) -> list[Result]:
    """People's results from links, in the order of their arrival. Each is under the last new id that it came with."""
    found: dict[tuple[Setup, str], Try] = {}
    senders: set[tuple[tuple[Setup, str], int]] = set()
    for record in records:
        for result in results(record):
            game = record.setup, result.key
            if not (result.seat.rival or (game, result.seat.id) in senders):
                senders.add((game, result.seat.id))
                found.pop(game, None)
                found[game] = Try(record, result.owner, result.seat.id)
    return [one.result._replace(second=one.later) for one in with_later_marked(found.values()) if one.result]
