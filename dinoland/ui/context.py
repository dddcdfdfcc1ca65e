"""What every screen shares."""

from datetime import date

from dinoland.records.store import Store
from dinoland.ui.device import Device
from dinoland.ui.effects import After, Announce, Effect, Go, Sound
from dinoland.ui.errands import Errands
from dinoland.ui.gestures.placing import Placing
from dinoland.words.phrase import Voice, choose_language

_TOAST_MILLISECONDS = 4000


class Context:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.store = Store(device.storage, self.new_id)
        self.say = Voice(choose_language(self.store.language, device.languages))
        self.effects: list[Effect] = []
        self.errands = Errands(self.do)
        self.destination: Go | None = None  # where a screen has asked to go
        self.home = ""  # the address of the game that was last on screen
        self.in_hand: dict[object, Placing] = {}  # its enclosure, which a look at the menu must not drop
        self.notice = ""  # stays until it is closed, or the screen changes
        self.toast = ""  # goes by itself

    @property
    def today(self) -> date:
        return self.device.now().date()

    def new_id(self) -> int:
        return self.device.random() or 1  # 0 means an open seat.

    def do(self, *effects: Effect) -> None:
        self.effects += effects

    def go(self, address: str, *, replace: bool = False) -> None:
        self.destination = Go(address, replace)

    def notify(self, text: str) -> None:
        self.notice = text
        self.do(Announce(text))

    def flash(self, text: str) -> None:
        self.toast = text
        self.do(Announce(text), After(_TOAST_MILLISECONDS, "toast"))

    def sound(self, name: str) -> None:
        if self.store.profile.sound:
            self.do(Sound(name))
