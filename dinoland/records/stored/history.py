"""The dailies that have been played, and what they add up to.

Replaying years of games takes seconds, so each one's outcome is kept in a cache under a checksum of its
stored text. The cache can be thrown away at any time, and is never exported.
"""

from binascii import crc32
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from dinoland.advice.route.best import QUICK, best_route
from dinoland.match.replay import replay
from dinoland.records.stored.saved import dump, load
from dinoland.records.stored.store import GAMES, Store, read_entry
from dinoland.rules.refusal import Refusal
from dinoland.rules.seed import seed_date

_CACHE = "outcomes-1"
_CACHE_EVERY = 250  # games, so that leaving in the middle of a long history wastes little
_DAY = timedelta(days=1)


class Outcome(NamedTuple):
    """How a stored game stands for the player whose device this is."""

    state: str  # "finished", "playing", "practice" or "unreadable"
    score: int | None = None  # None for a loss
    best: int = 0
    late: bool = False
    hinted: bool = False


class Day(NamedTuple):
    key: str
    outcome: Outcome


class Statistics(NamedTuple):
    played: int
    streak: int
    best_streak: int
    scores: Mapping[int | None, int]  # how many days had each
    mean_share: float | None  # of each park's best route


def _work_out(text: str) -> Outcome:
    try:
        saved = read_entry(text)
    except Refusal:
        return Outcome("unreadable")
    match, own = replay(saved.record), saved.mine[0] if saved.mine else 0
    seat, plot = saved.record.seats[own], match.plots[own]
    if seat.practice or not match.over:
        return Outcome("practice" if seat.practice else "playing")
    best = best_route(plot.park, budget=QUICK) if plot.park and not plot.loss else None
    return Outcome("finished", plot.score, max(best.score, plot.own_score) if best else 0, seat.late, seat.hinted)


def key_date(key: str) -> date | None:
    """The day whose daily a stored game is."""
    return seed_date(key.partition(":")[2].rpartition(":")[0])


class History:
    def __init__(self, store: Store) -> None:
        self._store = store
        texts = store.texts(GAMES)
        self._texts = {key: text for key, text in texts.items() if key_date(key)}
        self._sums = {key: f"{crc32(text.encode(errors='replace')):x}" for key, text in self._texts.items()}
        self._known = _read_cache(store.cached(_CACHE))
        self.unknown = [key for key, checksum in self._sums.items() if checksum not in self._known]
        self.other_keys = [key for key in texts if key not in self._texts]

    def work_out(self) -> Iterator[None]:
        """Replay the games that the cache lacks, one at each step."""
        for done, key in enumerate(self.unknown, 1):
            self._known[self._sums[key]] = _work_out(self._texts[key])
            if done % _CACHE_EVERY == 0 or done == len(self.unknown):
                self._write_cache()
            yield

    def _write_cache(self) -> None:
        """What this release can't read is left out, since the next one may."""
        readable = {self._sums[key]: known for key, known in self.outcomes().items() if known.state != "unreadable"}
        self._store.cache(_CACHE, dump(readable))

    def outcomes(self) -> dict[str, Outcome]:
        """By key, with each day's tries in the order in which they were stored."""
        keys = sorted(self._sums, key=lambda key: (len(key), key))
        return {key: self._known[self._sums[key]] for key in keys if self._sums[key] in self._known}

    def days(self) -> dict[date, Day]:
        """Each day's try that counts: the first that was finished, or else the one in hand."""
        days: dict[date, Day] = {}
        for state in "finished", "playing":
            for key, outcome in self.outcomes().items():
                if outcome.state == state and (day := key_date(key)):
                    days.setdefault(day, Day(key, outcome))
        return days


def _read_cache(text: str | None) -> dict[str, Outcome]:
    try:
        cache = load(text or "")
    except Refusal:
        return {}
    known = {}
    for checksum, fields in cache.items() if isinstance(cache, dict) else ():
        match fields:
            case [str(state), int() | None as score, int(best), bool(late), bool(hinted)]:
                known[checksum] = Outcome(state, score, best, late, hinted)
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
    finished = {day: outcome for day, (_, outcome) in days.items() if outcome.state == "finished"}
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
