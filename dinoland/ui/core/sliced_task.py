"""Long work on the main thread, done a slice at a time so that the page goes on answering."""

from collections.abc import Callable, Iterable, Iterator
from datetime import timedelta

from markupsafe import Markup

from dinoland.pictures.markup import tag
from dinoland.ui.core.context import Context

_SLICE = timedelta(milliseconds=40)
_MOST_STEPS = 100  # in a slice, so that a clock that stands still can't make it endless
_END = object()


class SlicedTask:
    """A screen's task pauses out of view. One in the background runs to its end."""

    def __init__(self, context: Context, *, background: bool = False) -> None:
        self._context, self._background = context, background
        self._timer = f"task-{id(self)}"
        self._steps: Iterator[object] = iter(())
        self._then: Callable[[], None] | None = None
        self.done = self.size = 0

    @property
    def running(self) -> bool:
        return self._then is not None

    def start(self, steps: Iterable[object], size: int, then: Callable[[], None], first_slices: int = 1) -> None:
        """A screen that has nothing else to show yet may take several slices at once, to spare a flash of progress."""
        self._steps, self.size, self._then, self.done = iter(steps), size, then, 0
        self._work(first_slices)

    def stop(self) -> None:
        self._steps, self._then = iter(()), None

    def _work(self, slices: int = 1) -> None:
        context, then = self._context, self._then
        if not then:
            return
        deadline = context.device.now() + _SLICE * slices
        for _ in range(_MOST_STEPS * slices):
            if next(self._steps, _END) is _END:
                self._then = None
                then()
                return
            self.done += 1
            if context.device.now() > deadline:
                break
        context.after(0, self._timer, self._work, background=self._background)

    def progress(self, label: str) -> Markup | None:
        """A bar, while there is work left. A size of 0 is one that is not known."""
        bar = tag("progress", value=self.done, max=self.size) if self.size else tag("progress")
        return tag("label", tag("span", label), bar, class_="field card") if self._then else None
