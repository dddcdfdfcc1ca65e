"""Long work on the main thread, done a slice at a time so that the page goes on answering."""

from collections.abc import Callable, Iterable
from itertools import islice

from markupsafe import Markup

from dinoland.pictures.markup import tag
from dinoland.ui.context import Context
from dinoland.ui.events import Event, TimerFired

_TIMER = "sliced-task"
_STEPS_A_SLICE = 12  # A step replays one game, which takes a few milliseconds.


class SlicedTask:
    """A screen has at most one, and passes it every event. It pauses while the screen is out of view."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._steps: Iterable[object] = ()
        self._then: Callable[[], None] | None = None
        self._done = self._size = 0

    def start(self, steps: Iterable[object], size: int, then: Callable[[], None]) -> None:
        self._steps, self._size, self._then, self._done = iter(steps), size, then, 0
        self.hear(TimerFired(_TIMER))

    @property
    def running(self) -> bool:
        return self._then is not None

    def hear(self, event: Event) -> None:
        if event != TimerFired(_TIMER) or not (then := self._then):
            return
        taken = len(list(islice(self._steps, _STEPS_A_SLICE)))
        self._done += taken
        if taken == _STEPS_A_SLICE:
            self._context.after(0, _TIMER)
        else:
            self._then = None
            then()

    def progress(self, label: str) -> Markup | None:
        """A bar, while there is work left."""
        bar = tag("progress", value=self._done, max=self._size)
        return tag("label", tag("span", label), bar, class_="field card") if self._then else None
