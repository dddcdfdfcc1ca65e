"""The editor's other sheets: those that the draft has taken the place of. Each is a draft's code."""

from hashlib import sha256

from dinoland.records.stored.store import Store

_SHELF = "sheet:"


def _key(code: str) -> str:
    """By content, so that two tabs never fight over a key, and a sheet is never there twice."""
    return _SHELF + sha256(code.encode()).hexdigest()[:16]


def sheets_aside(store: Store) -> list[str]:
    return sorted(store.storage.texts(_SHELF).values())


def set_aside(store: Store, code: str) -> None:
    store.storage.put(_key(code), code)


def take_off_shelf(store: Store, code: str) -> None:
    store.storage.remove(_key(code))


def remove_sheet(store: Store, code: str) -> None:
    take_off_shelf(store, code)
    if store.draft == code:
        store.storage.remove("draft")
