"""Who came where."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dinoland.match.plot import Plot
from dinoland.match.record import Record, Seat
from dinoland.match.replay import replay

MOST_PLAYERS = 99


class Result(NamedTuple):
    record: Record
    owner: int
    plot: Plot

    @property
    def seat(self) -> Seat:
        return self.record.seats[self.owner]


class Standing(NamedTuple):
    place: int
    result: Result


def results(record: Record) -> list[Result]:
    """A result for each seat, or none while the game goes on."""
    match = replay(record)
    return [Result(record, owner, plot) for owner, plot in enumerate(match.plots)] if match.over else []


def rank(entries: Sequence[Result]) -> list[Standing]:
    """Best first. Equal scores share a place, and any score beats an outright loss."""
    scores = [entry.plot.score for entry in entries]
    merits = [(score is not None, score or 0) for score in scores]
    places = [1 + sum(other > merit for other in merits) for merit in merits]
    return sorted(map(Standing, places, entries), key=lambda standing: standing.place)


def table(entries: Iterable[Result]) -> tuple[list[Standing], list[Standing]]:
    """The tries that count and the others, ranked apart, with each player once in either.

    A player's first entry that counts stands. Of their practice and hinted tries, the best does.
    """
    counted: dict[int, Result] = {}
    apart: dict[int, Result] = {}
    for entry in entries:
        player = entry.seat.id
        if entry.seat.counts:
            counted.setdefault(player, entry)
        else:
            apart[player] = rank([apart.get(player, entry), entry])[0].result
    return rank(list(counted.values())), rank(list(apart.values()))
