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
    """For trying something out, with nothing kept. It has `room` for that many more characters."""

    def __init__(self, texts: dict[str, str], room: int) -> None:
        self._texts, self._room = texts, room

    def _taken_by(self, key: str) -> int:
        return len(key) + len(self._texts[key]) if key in self._texts else 0

    def get(self, key: str) -> str | None:
        return self._texts.get(key)

    def put(self, key: str, value: str) -> None:
        if (growth := len(key) + len(value) - self._taken_by(key)) > self._room:
            raise StorageError(full=True)
        self._texts[key], self._room = value, self._room - growth

    def remove(self, key: str) -> None:
        self._room += self._taken_by(key)
        self._texts.pop(key, None)

    def size(self) -> int:
        return sum(map(self._taken_by, self._texts))

    def items(self, prefix: str) -> dict[str, str]:
        return {key: value for key, value in self._texts.items() if key.startswith(prefix)}
