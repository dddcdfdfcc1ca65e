"""Whether it is known who has a shared phone in their hands."""

from collections.abc import Callable
from datetime import datetime, timedelta

from dinoland.records.stored.store import Store

_CACHE = "in-hand"  # when a shared phone was last used by somebody who had said who they were
_LONG_AWAY = timedelta(minutes=30)
_STILL_PLAYING = timedelta(minutes=1)  # Midnight does not interrupt somebody who is in the middle of a move.


class Holder:
    def __init__(self, store: Store, now: Callable[[], datetime]) -> None:
        self._store, self._now = store, now
        self._last_seen: datetime | None = None

    @property
    def _shared(self) -> bool:
        return len(self._store.people.players) > 1

    @property
    def known(self) -> bool:
        return self._last_seen is not None or not self._shared

    def recall(self) -> None:
        """After a reload the phone may be in the same hands."""
        try:
            self._last_seen = datetime.fromisoformat(self._store.storage.cached(_CACHE))
        except ValueError:
            self._last_seen = None

    def forget_if_away(self) -> None:
        now, then = self._now(), self._last_seen
        if then and abs(now - then) < (_LONG_AWAY if now.date() == then.date() else _STILL_PLAYING):
            return
        self.forget()

    def forget(self) -> None:
        self._last_seen = None
        if self._store.storage.cached(_CACHE):
            self._store.storage.cache(_CACHE, "")

    def seen(self) -> None:
        self._last_seen = self._now()
        if self._shared:
            self._store.storage.cache(_CACHE, self._last_seen.isoformat())
