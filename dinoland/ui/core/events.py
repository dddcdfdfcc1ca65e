"""What the browser tells the game."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from dinoland.advice.thinking import Thinking
from dinoland.ui.core.values import distinct

# "void" takes back all since the last "down", which was part of a pinch. Only a mouse has the last two.
PointerKind = Literal["down", "drag", "up", "cancel", "void", "hover", "leave"]
_Answer_co = TypeVar("_Answer_co", covariant=True)


class Job(Protocol[_Answer_co]):
    """Long thinking, as a named tuple of all that it needs. It goes to the worker, and its answer comes back."""

    def run(self) -> Thinking[_Answer_co]: ...


class Entry(NamedTuple):
    """What is kept with an entry of the browser's history. It survives a reload, but is in no bookmark or link."""

    depth: int  # how many of our entries lie behind it
    day: str = ""  # the date that the bare address stood for


@distinct
class Opened(NamedTuple):
    """The page has loaded, or its address has changed by a link, a `Go`, Back or Forward."""

    address: str  # the query and the fragment, as in `?a=1#seed=fern`
    entry: Entry | None = None  # None for a new one


@distinct
class Returned(NamedTuple):
    """Back or Forward has brought a screen up again as it was left. The store may have changed meanwhile."""


@distinct
class Press(NamedTuple):
    """A click on `data-action`, a submitted form, or a changed switch or list that has one."""

    action: str  # the value of a member of `Actions`
    value: str = ""  # its `data-value`, or else a field's own value
    fields: Mapping[str, str] = {}  # the named fields of the form round it

    def pasted(self, name: str) -> Iterator[str] | None:
        """The text of a `paste_form`, a piece at a time. None if it was past the limit."""
        names = [field for field in self.fields if field.partition("/")[0] == name]
        return map(self.fields.__getitem__, names) if names else None


@distinct
class Typed(NamedTuple):
    """Each change to the text of a `kept_input`. Its field's name says which thing it belongs to."""

    field: str
    text: str


@distinct
class Pointer(NamedTuple):
    """The playing pointer on the `data-board` element, in cells from the park's top left corner."""

    kind: PointerKind
    x: float
    y: float
    touch: bool = False


@distinct
class Held(NamedTuple):
    """How the player left the first enclosure before Python started."""

    deal: str  # the `first_move_code` that the page showed
    turns: int
    mirrored: bool
    middle: tuple[int, int] | None  # as in `Placing`


@distinct
class Drawn(NamedTuple):
    """A tap or a whole stroke on the `data-canvas` element, in its own units."""

    points: tuple[tuple[float, float], ...]
    part: str = ""  # of the `data-outline` under its start


@distinct
class Key(NamedTuple):
    """A key pressed outside a text field."""

    key: str
    code: str = ""
    control: bool = False  # Ctrl or Command
    shift: bool = False


@distinct
class Paused(NamedTuple):
    """The hand has stopped moving, or the player is about to do something else. Now is the time to store and speak."""


@distinct
class TabResumed(NamedTuple):
    """Time has passed, the tab is in front again, or another tab has changed the store."""


@distinct
class TimerFired(NamedTuple):
    """The timer of an `After` has run out."""

    tag: str


@distinct
class Shared(NamedTuple):
    """How a `Share`, `Copy`, `Download` or `SaveImage` ended. A page is never told whether a download arrived."""

    outcome: Literal["shared", "cancelled", "copied", "downloading", "failed"]
    text: str = ""


@distinct
class FileChosen(NamedTuple):
    """A file from an `<input type="file" data-action data-most-bytes>`. Past that limit it is not read."""

    action: str
    name: str
    content: bytes | None


@distinct
class JobProgress(NamedTuple):
    """How far a long job has come."""

    job: Job[Any]
    share: float


@distinct
class JobDone(NamedTuple):
    """The end of a job."""

    job: Job[Any]
    answer: object  # None if the job failed


Event = (
    Opened
    | Returned
    | Press
    | Typed
    | Pointer
    | Held
    | Drawn
    | Key
    | Paused
    | TabResumed
    | TimerFired
    | Shared
    | FileChosen
    | JobProgress
    | JobDone
)
