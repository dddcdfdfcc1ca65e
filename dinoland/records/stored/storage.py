"""The little that the store needs of localStorage."""

from typing import Protocol


class StorageError(Exception):
    """The storage is blocked, or full."""

    def __init__(self, full: bool) -> None:
        super().__init__("full" if full else "blocked")
        self.full = full


class Storage(Protocol):
    """Each method may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, value: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def size(self) -> int:
        """The characters in all keys and values. This reads the whole storage."""
        ...

    def items(self, prefix: str) -> dict[str, str]:
        """Every key that starts with `prefix`, with its value. This reads the whole storage."""
        ...


class MemoryStorage:
    """For trying something out, with nothing kept."""

    def __init__(self, texts: dict[str, str]) -> None:
        self._texts = texts

    def get(self, key: str) -> str | None:
        return self._texts.get(key)

    def put(self, key: str, value: str) -> None:
        self._texts[key] = value

    def remove(self, key: str) -> None:
        self._texts.pop(key, None)

    def size(self) -> int:
        return sum(len(key) + len(value) for key, value in self._texts.items())

    def items(self, prefix: str) -> dict[str, str]:
        return {key: value for key, value in self._texts.items() if key.startswith(prefix)}
