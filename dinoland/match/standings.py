"""Who came where."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from dinoland.match.medals import medal_for
from dinoland.match.plot import Plot
from dinoland.match.record import Record, Seat, Setup
from dinoland.match.replay import replay

MOST_PLAYERS = 99
_SCATTER = 0x9E3779B1  # Tables that have been sent hold ids made with it, so it never changes.


class Result(NamedTuple):
    record: Record
    owner: int
    plot: Plot
    face: int = 0  # the player's, if they are one of this phone's
    second: bool = False  # a first try by someone who has another

    @property
    def seat(self) -> Seat:
        return self.record.seats[self.owner]

    @property
    def medal(self) -> str | None:
        return medal_for(self.record.setup, self.plot.score)

    @property
    def key(self) -> str:
        """The same for each copy of one try, whatever its name and labels."""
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
def results(record: Record) -> tuple[Result, ...]:
    """A result for each seat, or none while the game goes on."""
    match = replay(record)
    return tuple(Result(record, owner, plot) for owner, plot in enumerate(match.plots) if match.over)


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


def match_table(entries: Sequence[Result]) -> tuple[list[Standing], list[Standing]]:
    """The seats of one game, and those that took a hint, ranked apart. A rematch is still a match."""
    return rank([one for one in entries if not one.seat.hinted]), rank([one for one in entries if one.seat.hinted])


def table(entries: Iterable[Result]) -> tuple[list[Standing], list[Standing]]:
    """The tries that count, with each player once, and the others, ranked apart.

    Of a player's first tries, the first entry stands, but this phone's own before a friend's, and one on its day before
    a late one. Of their practice and hinted tries, the best is listed.
    """
    counted: dict[int, Result] = {}
    apart: dict[object, Result] = {}
    for entry in sorted(entries, key=lambda entry: (not entry.face, entry.seat.late)):
        player = entry.seat.id
        if not entry.seat.counts:
            apart[player, entry.face] = rank([apart.get((player, entry.face), entry), entry])[0].result
        elif counted.setdefault(player, entry).key != entry.key:
            apart[entry.key] = entry._replace(second=True)
    return rank(list(counted.values())), rank(list(apart.values()))
