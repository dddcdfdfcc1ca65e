"""Who came where."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from dinoland.match.medals import medal_for
from dinoland.match.plot import Plot
from dinoland.match.record import Record, Seat, Setup
from dinoland.match.replay import replay
from dinoland.rules.wishes import hearts

MOST_PLAYERS = 99
_SCATTER = 0x9E3779B1  # Tables that have been sent hold ids made with it, so it never changes.


class Result(NamedTuple):
    record: Record
    owner: int
    plot: Plot
    player: int = 0  # the id of the player on this phone whose try it is, if any
    face: int = 0  # that player's
    second: bool = False  # from a link, and a first try by someone who has another that counts

    @property
    def seat(self) -> Seat:
        return self.record.seats[self.owner]

    @property
    def medal(self) -> str | None:
        return medal_for(self.record.setup, self.plot.score)

    @property
    def hearts(self) -> int:
        park, route, *_ = self.plot
        return hearts(self.record.setup.wishes, park, route) if park and route else 0

    @property
    def key(self) -> str:
        """The same for each copy of one seat's play, whatever its name and labels."""
        return f"{self._own_id}-{hash(self.seat.moves)}"

    @property
    def _own_id(self) -> int:
        return (self.record.id + self.owner * _SCATTER) % 2**32

    @property
    def alone(self) -> Record:
        """Its seat as a game of its own, which has the same `key`. Only where the seats did not affect each other."""
        return Record(self._own_id, self.record.setup, (self.seat,))


class Standing(NamedTuple):
    place: int
    result: Result


@lru_cache(maxsize=1100)  # More than one deal's table can hold, since a table is read again at each change.
def finished_seats(record: Record) -> dict[int, Result]:
    """By seat. Outside a match, a finished park is a result even if the others at the table never finish theirs."""
    match = replay(record)
    return {
        owner: Result(record, owner, plot)
        for owner, plot in enumerate(match.plots)
        if match.over or (plot.played and not record.setup.variants)
    }


def results(record: Record) -> tuple[Result, ...]:
    """A result for each seat, or none while the game goes on."""
    finished = finished_seats(record)
    return tuple(finished.values()) if len(finished) == len(record.seats) else ()


def fits_a_table(setup: Setup) -> bool:
    """Whether a deal's results can be sent together in one link."""
    return setup.seed is not None and not setup.variants


def rank(entries: Sequence[Result]) -> list[Standing]:
    """Best first. Equal scores share a place, and any score beats an outright loss."""
    ranked: list[Standing] = []
    for entry in sorted(entries, key=lambda entry: (entry.plot.score is None, -(entry.plot.score or 0))):
        tied = ranked and ranked[-1].result.plot.score == entry.plot.score
        ranked.append(Standing(ranked[-1].place if tied else len(ranked) + 1, entry))
    return ranked


def table(entries: Iterable[Result]) -> tuple[list[Standing], list[Standing]]:
    """The tries that count, and the others, ranked apart. Of a person's practice and hinted tries, the best is listed.

    `records/tries.py` has already marked all but one of each person's first tries.
    """
    counted: list[Result] = []
    apart: dict[object, Result] = {}
    for entry in entries:
        if not entry.seat.counts:
            person = entry.seat.id, entry.player
            apart[person] = rank([apart.get(person, entry), entry])[0].result
        elif entry.second:
            apart[entry.key] = entry
        else:
            counted.append(entry)
    return rank(counted), rank(list(apart.values()))
