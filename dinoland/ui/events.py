"""What the browser tells the game."""

from collections.abc import Mapping
from typing import NamedTuple


class Opened(NamedTuple):
    """The page has loaded, or its address has changed by a link, Back or Forward."""

    address: str  # the query and the fragment, as in `?a=1#seed=fern`
    pinned: str = ""  # what `Go` last pinned to this history entry


class Press(NamedTuple):
    """A click on `data-action`, a submitted form, or a changed field that has one."""

    action: str
    value: str = ""  # its `data-value`, or a field's own value
    fields: Mapping[str, str] = {}  # the named fields of the form round it


class Pointer(NamedTuple):
    """The primary pointer on the `data-board` element, in cells from the park's top left corner."""

    kind: str  # "down", "drag", "up", "cancel", or a mouse's "hover" and "leave"
    x: float
    y: float
    touch: bool = False


class Key(NamedTuple):
    """A key pressed outside a text field."""

    key: str
    code: str = ""
    control: bool = False  # Ctrl or Command
    shift: bool = False


class Woke(NamedTuple):
    """Time has passed, the tab is in front again, or another tab has changed the store."""


class Rang(NamedTuple):
    """The timer of an `After` has run out."""

    tag: str


class Shared(NamedTuple):
    """How a `Share`, `Copy` or `SavePicture` ended."""

    outcome: str  # "shared", "cancelled", "copied", "saved" or "failed"
    text: str = ""


class FileChosen(NamedTuple):
    """A file from an `<input type="file" data-action data-most-bytes>`. Past that limit it is not read."""

    action: str
    name: str
    content: bytes | None


class Progress(NamedTuple):
    """How far the job of a `Think` has come."""

    job: str
    share: float


class Thought(NamedTuple):
    """The end of a `Think`."""

    job: str
    answer: str | None  # None if the job failed


Event = Opened | Press | Pointer | Key | Woke | Rang | Shared | FileChosen | Progress | Thought
