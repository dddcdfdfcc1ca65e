"""What the game asks of the browser."""

from typing import NamedTuple


class Go(NamedTuple):
    """Put an address in the address bar. The game has already acted on it, so no `Opened` follows."""

    address: str  # a fragment, or empty for the bare address; any query is dropped
    replace: bool = False
    pin: str = ""  # kept in `history.state`: it survives a reload, but is in no bookmark or link


class After(NamedTuple):
    """Send `Rang` later. A timer replaces any other with its tag."""

    milliseconds: int
    tag: str


class Announce(NamedTuple):
    """Tell a screen reader."""

    text: str


class Focus(NamedTuple):
    """Move the keyboard's focus, after the next paint."""

    element_id: str


class Share(NamedTuple):
    """Open the device's share sheet, or copy where there is none."""

    text: str


class Copy(NamedTuple):
    text: str


class SavePicture(NamedTuple):
    """Make a PNG of an SVG that uses the sprite and board.css, and download it or offer it to the share sheet."""

    name: str
    svg: str
    share: bool = False


class Download(NamedTuple):
    name: str
    text: str


class Print(NamedTuple):
    """Open the print dialog."""


class Sound(NamedTuple):
    """Play a quiet sound, with a light buzz."""

    name: str  # "roll", "build", "ruin", "sighting-1" to "sighting-3", or "finish"


class KeepStorage(NamedTuple):
    """Ask the browser not to evict the store."""


class Think(NamedTuple):
    """Run `jobs.run(job)` off the main thread. Jobs run in order of asking."""

    job: str


class StopThinking(NamedTuple):
    """Cancel every job, running or waiting."""


Effect = (
    Go
    | After
    | Announce
    | Focus
    | Share
    | Copy
    | SavePicture
    | Download
    | Print
    | Sound
    | KeepStorage
    | Think
    | StopThinking
)
