"""What the page is saying over the screen, and the question that it has open."""

from dinoland.records.stored.safe_storage import SafeStorage


class Messages:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage
        self._notice = self._toast = self._asking = ""
        self._closed: set[str] = set()
        self._nearly_full = False

    @property
    def notice(self) -> str:
        """It stays until it is closed, or the screen changes."""
        return self._notice

    def show_notice(self, text: str) -> None:
        self._notice = text

    def drop_notice(self) -> None:
        self._notice = ""

    @property
    def toast(self) -> str:
        """It goes by itself."""
        return self._toast

    def show_toast(self, text: str) -> None:
        self._toast = text

    def drop_toast(self) -> None:
        self._toast = ""

    @property
    def asking(self) -> str:
        """The value of the `Action.ASK` whose question is open."""
        return self._asking

    def ask_about(self, thing: str) -> None:
        self._asking = thing or "it"

    def drop_question(self) -> None:
        self._asking = ""

    def close(self, name: str) -> None:
        """Put a standing notice away, until the page is loaded again."""
        self._closed.add(name)

    def is_closed(self, name: str) -> bool:
        return name in self._closed

    @property
    def nearly_full(self) -> bool:
        """As it was last found, since looking reads the whole store."""
        return self._nearly_full

    def check_room(self) -> None:
        self._nearly_full = self._storage.nearly_full()
