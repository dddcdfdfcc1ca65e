"""A week of dailies, from Monday to Sunday."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from dinoland.match.daily import day_of
from dinoland.match.standings import Result

DAYS = 7
DAYS_COUNTED = 5  # so that a missed day costs nothing


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def days_from(monday: date) -> list[date]:
    return [monday + timedelta(days=n) for n in range(DAYS)]


def _best_days(games: Iterable[Result]) -> list[Result]:
    return sorted(games, key=lambda game: -(game.plot.score or 0))[:DAYS_COUNTED]


class Row(NamedTuple):
    """One person's week."""

    days: tuple[Result | None, ...]

    @property
    def games(self) -> list[Result]:
        return [game for game in self.days if game]

    @property
    def latest(self) -> Result:
        """The game that says what they are called."""
        return max(reversed(self.games), key=lambda game: (bool(game.player), bool(game.seat.name)))

    @property
    def counted(self) -> list[Result]:
        return _best_days(game for game in self.games if game.seat.counts)

    @property
    def total(self) -> int:
        return sum(game.plot.score or 0 for game in self.counted)

    @property
    def share(self) -> int:
        """Of the joint total, in which hinted days count too, so that the youngest adds to it."""
        return sum(game.plot.score or 0 for game in _best_days(game for game in self.games if not game.seat.practice))

    @property
    def hearts(self) -> int:
        """Of the joint count, to which every day adds, hinted or not."""
        return sum(game.hearts for game in self.games if not game.seat.practice)


def week_rows(results: Iterable[Result]) -> list[tuple[int, Row]]:
    """Each person's place and row, best first, from one week's dailies.

    A day shows the try that counts, or else practice.
    """
    people: dict[int, list[Result | None]] = {}
    for result in sorted(results, key=lambda one: one.seat.practice):
        if not result.second and (day := day_of(result.record.setup)):
            days = people.setdefault(result.seat.id, [None] * DAYS)
            days[day.weekday()] = days[day.weekday()] or result
    rows = sorted((Row(tuple(days)) for days in people.values()), key=lambda row: (-row.total, row.latest.seat.id))
    totals = [row.total for row in rows]
    return [(totals.index(row.total) + 1, row) for row in rows]
