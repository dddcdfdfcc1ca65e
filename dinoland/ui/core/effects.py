"""What the game asks of the browser."""

from typing import Any, NamedTuple

from dinoland.ui.core.events import Entry, Job
from dinoland.ui.core.values import distinct


@distinct
class Go(NamedTuple):
    """Open an address, as a link would. An `Opened` follows."""

    address: str  # a fragment, or empty for the bare address
    replace: bool = False


@distinct
class GoBack(NamedTuple):
    steps: int


@distinct
class SetAddress(NamedTuple):
    """Rewrite this entry of the browser's history, or add one. No `Opened` follows."""

    address: str
    entry: Entry
    replace: bool = True


@distinct
class After(NamedTuple):
    """Send `TimerFired` later. A timer replaces any other with its tag."""

    milliseconds: int
    tag: str


@distinct
class Announce(NamedTuple):
    """Tell a screen reader."""

    text: str


@distinct
class Focus(NamedTuple):
    """Move the keyboard's focus, after the next paint."""

    element_id: str
    scroll: bool = True


@distinct
class Share(NamedTuple):
    """Open the device's share sheet, or copy where there is none."""

    text: str


@distinct
class Copy(NamedTuple):
    text: str


@distinct
class SaveImage(NamedTuple):
    """Make a PNG of an SVG that uses the sprite and board.css, and download it or offer it to the share sheet."""

    name: str
    svg: str
    share: bool = False


@distinct
class Download(NamedTuple):
    """Ask the browser to download a text file, or offer it to the share sheet."""

    name: str
    text: str
    share: bool = False


@distinct
class Print(NamedTuple):
    """Open the print dialog."""


@distinct
class Sound(NamedTuple):
    """Play a quiet sound, with a light buzz."""

    name: str  # one of those in static/js/page/sound.js


@distinct
class DropPicture(NamedTuple):
    """Forget the picture of the last board, which the next visit would show before Python starts."""


@distinct
class KeepStorage(NamedTuple):
    """Ask the browser not to evict the store."""


@distinct
class RunJobs(NamedTuple):
    """Work on these jobs in order, in place of any asked for before. One that was already begun goes on."""

    long: tuple[Job[Any], ...] = ()  # in the worker
    quick: tuple[Job[Any], ...] = ()  # on the page's own thread, between frames


Effect = (
    Go
    | GoBack
    | SetAddress
    | After
    | Announce
    | Focus
    | Share
    | Copy
    | SaveImage
    | Download
    | Print
    | Sound
    | DropPicture
    | KeepStorage
    | RunJobs
)
