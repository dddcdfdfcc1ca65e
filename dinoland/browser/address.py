"""The address bar and the history."""

from pyodide.ffi import JsException
from pyscript import window

from dinoland.ui.effects import Go
from dinoland.ui.events import Opened


def site_address() -> str:
    return f"{window.location.origin}{window.location.pathname}"


def opened() -> Opened:
    """Where the page is now."""
    pinned = window.history.state
    return Opened(window.location.search + window.location.hash, pinned if isinstance(pinned, str) else "")


def go(effect: Go) -> None:
    fragment = effect.address.removeprefix("#")
    _record(Opened(fragment and f"#{fragment}", effect.pin), effect.replace)


def put_back(place: Opened) -> None:
    _record(place, replace=True)


def _record(place: Opened, replace: bool) -> None:
    record = window.history.replaceState if replace else window.history.pushState
    try:
        record(place.pinned, "", site_address() + place.address)
    except JsException as error:  # Safari refuses after 100 changes in 10 seconds.
        window.console.warn(str(error))
