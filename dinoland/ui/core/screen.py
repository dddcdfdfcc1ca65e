"""What a screen is."""

from collections.abc import Mapping, Set

from markupsafe import Markup

from dinoland.pictures.markup import Child
from dinoland.ui.core.actions import Action
from dinoland.ui.core.context import Context
from dinoland.ui.core.events import Event
from dinoland.words.voice import Voice

Parameters = Mapping[str, str]  # an address's


class Screen:
    """Opening or updating one may raise `Refusal`, which the app shows."""

    phase = ""  # for `<body data-phase>`
    keys: Set[Action] = frozenset()  # the actions that keys may press
    focus = "heading"  # the element that has the focus when the screen opens
    personal = True  # whether it shows or changes anything of one player's, so that a shared phone must ask whose
    reopens_for_player = False  # whether a change of player opens this address again, and not the game
    shown_at_next_start = False  # whether its picture may stand in while Python loads

    def __init__(self, context: Context, _: Parameters) -> None:
        self.context = context

    @property
    def say(self) -> Voice:
        return self.context.say

    def introduction(self) -> str:
        """What a screen reader is told on arrival, beyond the heading."""
        return ""

    def banner(self) -> Markup | None:
        """A notice of its own, above the page."""
        return None

    def update(self, event: Event) -> None:
        """Nothing, for a screen that is only read."""

    @property
    def layout(self) -> object:
        """While this stays the same, a move of the hand changes only `values`. With None, each builds a whole view."""
        return None

    @property
    def moves(self) -> object:
        """It changes with each move of the hand that can be seen. Many touches change nothing."""
        return None

    def values(self) -> Child:
        """The `named` elements of `view` that can be seen."""
        return None

    def spoken_values(self) -> Child:
        """Those that only a screen reader meets. They wait until the hand pauses."""
        return None

    def view(self) -> Markup:
        raise NotImplementedError
