"""What a screen is."""

from markupsafe import Markup

from dinoland.ui.context import Context
from dinoland.ui.events import Event, Press
from dinoland.words.phrase import Voice


class Screen:
    """A press of `data-action="step-back"`, or of the key that means it, calls `on_step_back`."""

    phase = ""  # for `<body data-phase>`
    keys: frozenset[str] = frozenset()  # the actions that keys may press
    focus = "heading"  # the element that has the focus when the screen opens

    def __init__(self, context: Context) -> None:
        self.context = context

    @property
    def say(self) -> Voice:
        return self.context.say

    def handle(self, event: Event) -> None:
        if isinstance(event, Press) and (act := getattr(self, "on_" + event.action.replace("-", "_"), None)):
            act(event)

    def current(self) -> "Screen":
        """The screen that is on view: this one, or a stage of it."""
        return self

    def view(self) -> Markup:
        raise NotImplementedError
