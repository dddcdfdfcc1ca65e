"""When to ask a player something. These notes are a cache: if they are lost, the question is only asked once more."""

from datetime import date

from dinoland.records.stored.store import Store

_DAYS_WORTH_KEEPING = 3
_DAYS_BETWEEN_BACKUPS = 28
_DAYS_BETWEEN_REMINDERS = 7


def _days_since(store: Store, note: str, today: date) -> float:
    then = store.storage.cached(note)
    return abs(today.toordinal() - int(then)) if then.isdecimal() else float("inf")


def note_backup(store: Store, today: date) -> None:
    store.storage.cache("backup", str(today.toordinal()))


def remind_of_backup(store: Store, today: date, days_played: int) -> bool:
    """Whether to do so today. A reminder stands all that day, and then rests."""
    if days_played < _DAYS_WORTH_KEEPING or _days_since(store, "backup", today) < _DAYS_BETWEEN_BACKUPS:
        return False
    if 0 < _days_since(store, "reminded", today) < _DAYS_BETWEEN_REMINDERS:
        return False
    store.storage.cache("reminded", str(today.toordinal()))
    return True


def was_asked_for_name(store: Store) -> bool:
    return bool(store.storage.cached(f"asked-{store.player.key}"))


def note_asked_for_name(store: Store) -> None:
    store.storage.cache(f"asked-{store.player.key}", "name")
