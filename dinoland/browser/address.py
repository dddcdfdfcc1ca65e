"""The address bar and the history."""

from pyodide.ffi import JsException
from pyscript import window

from dinoland.ui.core.effects import Go
from dinoland.ui.core.events import Entry, Opened


def site_address() -> str:
    return f"{window.location.origin}{window.location.pathname}"


def _entry() -> Entry | None:
    """`history.state` is the depth and the day."""
    if not isinstance(state := window.history.state, str):
        return None
    depth, _, day = state.rpartition(" ")
    return Entry(int(depth or 0), day)


def opened() -> Opened:
    """Where the page is now."""
    return Opened(window.location.search + window.location.hash, _entry())


def go(effect: Go) -> Opened:
    there = Opened(effect.address, Entry((_entry() or Entry(0)).depth) if effect.replace else None)
    record(there, effect.replace)
    return there


def record(place: Opened, replace: bool = True) -> None:
    write = window.history.replaceState if replace else window.history.pushState
    try:
        write(place.entry and f"{place.entry.depth} {place.entry.day}", "", site_address() + place.address)
    except JsException as error:  # Safari refuses after 100 changes in 10 seconds.
        window.console.warn(str(error))
