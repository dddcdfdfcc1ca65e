"""The dailies that a player has played, and what they add up to.

Replaying years of games takes seconds, so each day's outcome is kept in a cache under a checksum of its stored texts.
The cache can be thrown away at any time, and is never exported.
"""

from binascii import crc32
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from dinoland.advice.route.best import QUICK, best_route
from dinoland.match.medals import has_medals
from dinoland.match.replay import replay
from dinoland.records.stored.store import GAMES, Store, read_shelf
from dinoland.records.stored.tries import tries_of
from dinoland.rules.route import species_seen
from dinoland.rules.seed import seed_date

_CACHE_EVERY = 250  # days, so that leaving in the middle of a long history wastes little
_DAY = timedelta(days=1)


class Outcome(NamedTuple):
    """How the try that counts stands."""

    slot: int  # the end of its key
    finished: bool
    score: int | None = None  # None for a loss
    best: int = 0
    late: bool = False
    hinted: bool = False
    species: int = 0  # how many the visitors saw


class Day(NamedTuple):
    key: str
    outcome: Outcome


class Statistics(NamedTuple):
    played: int
    streak: int
    best_streak: int
    scores: Mapping[int | None, int]  # how many days had each
    mean_share: float | None  # of each park's best route


class History:
    def __init__(self, store: Store) -> None:
        self._store, self._player = store, store.player
        self.texts = store.games_of(self._player)
        self._by_day: dict[str, dict[str, str]] = {}
        for key in sorted(self.texts):
            self._by_day.setdefault(key[len(GAMES) + 1 : key.rfind(":")], {})[key] = self.texts[key]
        salt = repr((self._player.ids, store.roster.unread))
        self._sums = {
            day: f"{crc32((salt + repr(texts)).encode(errors='replace')):x}" for day, texts in self._by_day.items()
        }
        self._cache = f"days-{self._player.key}"
        self._known = _read_cache(store.storage.cached(self._cache))
        self.unknown = [day for day, checksum in self._sums.items() if checksum not in self._known]
        self.unreadable: dict[str, int] = {}  # by checksum

    def work_out(self) -> Iterator[None]:
        """Replay the days that the cache lacks, one at each step."""
        for done, day in enumerate(self.unknown, 1):
            self._known[self._sums[day]] = self._outcome(day)
            if done % _CACHE_EVERY == 0 or done == len(self.unknown):
                # What this release can't read is left out, since the next one may.
                sure = (one for one in self._sums.values() if one in self._known and one not in self.unreadable)
                self._store.storage.cache(self._cache, "\n".join(_cache_line(one, self._known[one]) for one in sure))
            yield

    def _outcome(self, day: str) -> Outcome | None:
        games, unread = read_shelf(self._by_day[day])
        if unread:
            self.unreadable[self._sums[day]] = len(unread) if seed_date(day) else 0
        first = next(iter(tries_of(games, self._store.roster, self._player)), None)
        if not first or first.seat.practice or first.saved.removed or not has_medals(first.saved.record.setup):
            return None
        slot, match = int(first.key.rpartition(":")[2]), replay(first.saved.record)
        if not match.over:
            return Outcome(slot, finished=False)
        plot = match.plots[first.place]
        best = best_route(plot.park, budget=QUICK) if plot.park and not plot.loss and seed_date(day) else None
        most = max(best.score, plot.own_score) if best else 0
        seen = species_seen(plot.park, plot.route) if plot.park and plot.route else set()
        return Outcome(slot, True, plot.score, most, first.seat.late, first.seat.hinted, len(seen))

    def days(self) -> dict[date, Day]:
        known = ((day, self._known.get(checksum)) for day, checksum in self._sums.items() if seed_date(day))
        return {date.fromisoformat(day): Day(f"{GAMES}:{day}:{one.slot}", one) for day, one in known if one}

    def best_score(self, but: str | None = None) -> int | None:
        """Over all first tries of the base game without hints, daily or not, but for the one with this key."""
        known = ((deal, self._known.get(checksum)) for deal, checksum in self._sums.items())
        counted = (one for deal, one in known if one and not one.hinted and f"{GAMES}:{deal}:{one.slot}" != but)
        return max((one.score for one in counted if one.score is not None), default=None)


def _cache_line(checksum: str, outcome: Outcome | None) -> str:
    return " ".join([checksum, *(str(-1 if field is None else int(field)) for field in outcome or ())])


def _read_cache(text: str) -> dict[str, Outcome | None]:
    known: dict[str, Outcome | None] = {}
    for checksum, *words in (line.split(" ") for line in text.splitlines()):
        with suppress(ValueError):
            if words:
                slot, finished, score, best, late, hinted, species = map(int, words)
                walked = None if score < 0 else score
                known[checksum] = Outcome(slot, finished > 0, walked, best, late > 0, hinted > 0, species)
            else:
                known[checksum] = None
    return known


def _streak(days: Container[date], last: date) -> int:
    length = 0
    while last.toordinal() > length and last - length * _DAY in days:
        length += 1
    return length


def _mean(values: Iterable[float]) -> float | None:
    listed = list(values)
    return sum(listed) / len(listed) if listed else None


def statistics(days: Mapping[date, Day], today: date) -> Statistics:
    finished = {day: outcome for day, (_, outcome) in days.items() if outcome.finished}
    on_time = {day for day, outcome in finished.items() if not outcome.late}
    ends = (day for day in on_time if day == date.max or day + _DAY not in on_time)
    return Statistics(
        played=len(finished),
        # Today can still be played, so it does not break a streak that reached yesterday.
        streak=_streak(on_time, today) or _streak(on_time, today - _DAY),
        best_streak=max((_streak(on_time, day) for day in ends), default=0),
        scores=Counter(outcome.score for outcome in finished.values()),
        mean_share=_mean(o.score / o.best if o.best else 1 for o in finished.values() if o.score is not None),
    )
