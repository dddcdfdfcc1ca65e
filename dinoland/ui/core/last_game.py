"""The game to which Back and Play lead."""

from dinoland.ui.core.events import Held


def for_anybody(address: str) -> str:
    """A stored game's address is of use only to its own players, so for anybody else it is today's."""
    return "" if address.startswith(("#game=", "#review=")) else address


class LastGame:
    def __init__(self) -> None:
        self._address = ""
        self._hand: Held | None = None

    @property
    def address(self) -> str:
        return self._address

    def note_shown(self, address: str) -> None:
        self._address = address

    def note_new_player(self) -> None:
        self._address = for_anybody(self._address)

    def keep_hand(self, hand: Held) -> None:
        """The enclosure was moved before Python started, and the player has since left for another screen."""
        self._hand = hand

    def take_hand(self) -> Held | None:
        hand, self._hand = self._hand, None
        return hand
