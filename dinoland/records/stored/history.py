"""The dailies that a player has played, and what they add up to.

Replaying years of games takes seconds, so each day's outcome is kept in a cache under a checksum of its stored texts.
The cache can be thrown away at any time, and is never exported.
"""

from binascii import crc32
from collections import Counter
from collections.abc import Container, Iterator, Mapping
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from dinoland.advice.route.best import QUICK, best_route
from dinoland.match.daily import newest_day, oldest_day
from dinoland.match.medals import is_perfect
from dinoland.match.standings import Result, results
from dinoland.match.week import monday_of
from dinoland.records.stored.deals import own_tries
from dinoland.records.stored.forms import dump
from dinoland.records.stored.saved import owners_named
from dinoland.records.stored.store import GAMES, Store, read_shelf
from dinoland.rules.route import species_seen
from dinoland.rules.seed import seed_date

_CACHE_EVERY = 250  # days, so that leaving in the middle of a long history wastes little
_DAY = timedelta(days=1)


class DayResult(NamedTuple):
    """How the try that counts stands. If that is not finished, a practice try that was finished on time stands in."""

    slot: int  # the end of its key
    finished: bool
    score: int | None = None  # None for a loss
    best: int = 0
    late: bool = False  # whether no try at all was finished on time
    hinted: bool = False
    species: int = 0  # how many the visitors saw
    practice: bool = False  # which keeps the streak and the egg, and is in no figure of scores
    over: bool = False  # whether any others at the table have finished too
    hearts: int = 0
    displaced: tuple["DayResult", ...] = ()  # tries that were begun as the first, before an earlier one came to light

    @property
    def is_perfect(self) -> bool:
        return self.is_scored and is_perfect(self.score, self.hearts)

    @property
    def is_scored(self) -> bool:
        return self.finished and not self.practice


class Day(NamedTuple):
    key: str
    outcome: DayResult


class Mend(NamedTuple):
    """A missed day that can still be played on time."""

    day: date
    streak: int  # once it has been


class Statistics(NamedTuple):
    played: int
    streak: int
    best_streak: int
    scores: Mapping[int | None, int]  # how many days had each
    streak_days: frozenset[date] = frozenset()
    mend: Mend | None = None


class History:
    def __init__(self, store: Store) -> None:
        self._store, self._player = store, store.player
        self.texts = store.games_of(self._player)
        self._by_day: dict[str, dict[str, str]] = {}
        for key in self.texts:
            self._by_day.setdefault(key[len(GAMES) + 1 : key.rfind(":")], {})[key] = self.texts[key]
        self._sums = {day: self._checksum(texts) for day, texts in self._by_day.items()}
        self._cache = f"days-{self._player.id}"
        self._known = _read_cache(store.storage.noted(self._cache))
        self.unknown = [day for day, checksum in self._sums.items() if checksum not in self._known]
        self.unreadable: dict[str, int] = {}  # by checksum

    def _checksum(self, texts: dict[str, str]) -> str:
        """Of all that a day's outcome depends on: its entries, and who has their seats."""
        people = [self._store.people.person(one).id for text in texts.values() for one in owners_named(text)]
        return f"{crc32(repr((texts, people)).encode(errors='replace')):x}"

    def work_out(self) -> Iterator[None]:
        """Replay the days that the cache lacks, one at each step."""
        for done, day in enumerate(self.unknown, 1):
            self._known[self._sums[day]] = self._outcome(day)
            if done % _CACHE_EVERY == 0 or done == len(self.unknown):
                # What this release can't read is left out, since the next one may.
                sure = (one for one in self._sums.values() if one in self._known and one not in self.unreadable)
                self._store.storage.cache(self._cache, dump({one: _as_numbers(self._known[one]) for one in sure}))
            yield

    def _outcome(self, day: str) -> DayResult | None:
        games, unread = read_shelf(self._by_day[day])
        if unread:
            self.unreadable[self._sums[day]] = len(unread) if seed_date(day) else 0
        tries = own_tries(games, self._store.people, self._player)
        on_time = [one for one in tries if one.result and not one.seat.late]
        first = [one for one in tries[:1] if not (one.seat.practice or games[one.key].removed)]
        shown = next(iter([one for one in first if one.result] or on_time or first), None)
        if not (shown and shown.record.setup.is_base_game):
            return None
        slot = int(shown.key.rpartition(":")[2])
        if not shown.result:
            return DayResult(slot, finished=False)
        others = (one.result for one in tries if one is not shown and one.result and not one.seat.practice)
        displaced = tuple(_day_result(one, slot, is_daily=True) for one in others) if seed_date(day) else ()
        outcome = _day_result(shown.result, slot, is_daily=bool(seed_date(day)))
        return outcome._replace(late=not on_time, displaced=displaced)

    def days(self) -> dict[date, Day]:
        known = ((day, self._known.get(checksum)) for day, checksum in self._sums.items() if seed_date(day))
        return {date.fromisoformat(day): Day(f"{GAMES}:{day}:{one.slot}", one) for day, one in known if one}

    def best_score(self, but: str | None = None) -> int | None:
        """Over all first tries of the base game without hints, daily or not, but for the one with this key."""
        known = ((deal, self._known.get(checksum)) for deal, checksum in self._sums.items())
        counted = (one for deal, one in known if one and one.is_scored and f"{GAMES}:{deal}:{one.slot}" != but)
        return max((one.score for one in counted if one.score is not None and not one.hinted), default=None)


def _day_result(result: Result, slot: int, *, is_daily: bool) -> DayResult:
    plot, seat = result.plot, result.seat
    best = best_route(plot.park, budget=QUICK) if plot.park and not plot.loss and is_daily else None
    return DayResult(
        slot,
        finished=True,
        score=plot.score,
        best=max(best.score, plot.own_score) if best else 0,
        hinted=seat.hinted,
        species=len(species_seen(plot.park, plot.route)) if plot.park and plot.route else 0,
        practice=seat.practice,
        over=bool(results(result.record)),
        hearts=result.hearts,
    )


def _as_numbers(value: object) -> object:
    """In JSON, 0 takes a fifth of the room of `false`."""
    return list(map(_as_numbers, value)) if isinstance(value, tuple) else int(value) if type(value) is bool else value


def _from_numbers(fields: Any) -> DayResult:
    slot, finished, score, best, late, hinted, species, practice, over, hearts, displaced = fields
    walked, others = None if score is None else int(score), tuple(map(_from_numbers, displaced))
    return DayResult(
        int(slot), finished > 0, walked, int(best), late > 0, hinted > 0, int(species), practice > 0, over > 0,
        int(hearts), others,
    )  # fmt: skip


def _read_cache(noted: Any) -> dict[str, DayResult | None]:
    try:
        return {checksum: fields and _from_numbers(fields) for checksum, fields in noted.items()}
    except (ValueError, TypeError, AttributeError, RecursionError):
        return {}


def _streak(days: Container[date], last: date) -> int:
    length = 0
    while last.toordinal() > length and last - length * _DAY in days:
        length += 1
    return length


def weekly_means(days: Mapping[date, Day], count: int) -> dict[date, int]:
    """By Monday, for the latest weeks in which a daily was played with no hint. A loss is 0."""
    scores: dict[date, list[int]] = {}
    for day, (_, outcome) in sorted(days.items()):
        if outcome.is_scored and not outcome.hinted:
            scores.setdefault(monday_of(day), []).append(outcome.score or 0)
    return {monday: round(sum(week) / len(week)) for monday, week in list(scores.items())[-count:]}


def _mend(on_time: set[date], now: datetime) -> Mend | None:
    """A day before today, or one that a later day has been played after. Today alone needs no word."""
    day = oldest_day(now)
    while day <= now.date():
        if day not in on_time and day - _DAY in on_time and (day < now.date() or day + _DAY in on_time):
            mended, last = on_time | {day}, day
            while last + _DAY in mended:
                last += _DAY
            return Mend(day, _streak(mended, last))
        day += _DAY
    return None


def statistics(days: Mapping[date, Day], now: datetime) -> Statistics:
    finished = {day: outcome for day, (_, outcome) in days.items() if outcome.finished}
    scored = [outcome for outcome in finished.values() if outcome.is_scored]
    on_time = {day for day, outcome in finished.items() if not outcome.late}
    runs = {day: _streak(on_time, day) for day in on_time if day == date.max or day + _DAY not in on_time}
    # The streak is the latest run of days. A day after it that can still be played on time has not ended it yet.
    last = max((day for day in runs if oldest_day(now) - _DAY <= day <= newest_day(now)), default=None)
    return Statistics(
        played=len(finished),
        streak=runs[last] if last else 0,
        best_streak=max(runs.values(), default=0),
        scores=Counter(outcome.score for outcome in scored),
        streak_days=frozenset(last - n * _DAY for n in range(runs[last])) if last else frozenset(),
        mend=_mend(on_time, now),
    )
