"""Buttons, forms, keys, the address and the passing of time, as the game's events."""

import json
from collections.abc import Callable, Iterator, Mapping

import page_js
from pyodide.ffi import create_once_callable
from pyscript import document, window
from pyscript.ffi import create_proxy

from dinoland.browser.address import opened
from dinoland.browser.dom import Js, Send, attribute, listen
from dinoland.ui.events import Drawn, FileChosen, Key, Press, TabResumed, Typed

_WAKE_MILLISECONDS = 30_000
_FIELDS = "input:not([type=button], [type=submit]), select, textarea"
_TAKES_KEYS = "input:not([type=button], [type=submit], [type=checkbox], [type=file]), select, textarea"
_PRESSABLE = "button, a[href], summary, input"


def listen_to_controls(app: Js, send: Send) -> None:
    listen(app, "click", lambda event: _clicked(event, send))
    listen(app, "submit", lambda event: _submitted(event, send))
    listen(app, "change", lambda event: _changed(event.target, send))
    listen(app, "input", lambda event: _typed(event.target, send))
    listen(app, "focusin", _select_read_only_text)
    page_js.watchCanvas(create_proxy(lambda text: _drawn(text, send)))


def listen_to_keys(wants: Callable[[Key], bool], send: Send) -> None:
    """A button keeps Enter and Space only if the keyboard led to it. One that was clicked leaves them to the game."""
    clicked: Js = None

    def note_click(event: Js) -> None:
        nonlocal clicked
        clicked = event.detail and event.target.closest("button, a[href]")

    def pressed(event: Js) -> None:
        nonlocal clicked
        focused = document.activeElement or document.body
        # A browser's autofill sends a keydown that has no key.
        if not hasattr(event, "key") or event.altKey:
            return
        if focused.matches(_TAKES_KEYS) and (event.key != "Escape" or event.isComposing):
            return
        key = Key(event.key, event.code, event.ctrlKey or event.metaKey, event.shiftKey)
        activates = key.key in ("Enter", " ")
        clicked = None if key.key == "Tab" else clicked
        was_clicked = bool(clicked) and focused == clicked
        if (activates and focused.closest(_PRESSABLE) and not was_clicked) or not wants(key):
            return
        if activates and was_clicked:
            page_js.focus("board" if document.getElementById("board") else "main", False)
        event.preventDefault()
        if not (activates and event.repeat):
            send(key)

    listen(window, "click", note_click, capture=True)
    listen(window, "keydown", pressed)


def listen_to_surroundings(send: Send) -> None:
    def wake(*_: Js) -> None:
        if not document.hidden:
            send(TabResumed())

    def stored(event: Js) -> None:
        if not event.key or event.key.startswith("dinoland:"):  # No key means that it was cleared.
            send(TabResumed())

    # Every change of the fragment fires `popstate` as well as `hashchange`, and so does Back to another day.
    listen(window, "popstate", lambda _: send(opened()))
    listen(window, "pageshow", wake)
    listen(window, "storage", stored)
    listen(document, "visibilitychange", wake)
    window.setInterval(create_proxy(wake), _WAKE_MILLISECONDS)


def _drawn(text: str, send: Send) -> None:
    points, part = json.loads(text)
    send(Drawn(tuple((point[0], point[1]) for point in points), part))


def _clicked(event: Js, send: Send) -> None:
    control = event.target.closest("[data-action]")
    if not control or control.matches(f"form, {_FIELDS}"):
        return
    form = control.closest("form")
    if form and getattr(control, "type", "") == "submit":
        return  # The form's own event follows.
    if control.matches("a[href]"):
        event.preventDefault()
    send(Press(attribute(control, "data-action"), attribute(control, "data-value"), _fields(form)))


def _submitted(event: Js, send: Send) -> None:
    event.preventDefault()
    form = event.target
    button = event.submitter or form
    if action := attribute(button, "data-action") or attribute(form, "data-action"):
        value = attribute(button if button.hasAttribute("data-value") else form, "data-value")
        send(Press(action, value, _fields(form)))


def _typed(field: Js, send: Send) -> None:
    if field.hasAttribute("data-kept"):
        send(Typed(field.name, field.value))


def _changed(field: Js, send: Send) -> None:
    action = attribute(field, "data-action")
    if not action:
        return
    if field.type == "file":
        _read_file(field, action, send)
    else:
        value = "" if field.type == "checkbox" and not field.checked else field.value
        send(Press(action, attribute(field, "data-value") or value, _fields(field.form)))


class _Fields(Mapping[str, str]):
    """Each value stays in the browser until it is read, so a long text need never be in Python whole."""

    def __init__(self, form: Js) -> None:
        self._values = page_js.formFields(form)
        self._names = list(self._values.keys())

    def __getitem__(self, name: str) -> str:
        if name not in self._names:
            raise KeyError(name)
        return str(self._values.get(name))

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


def _fields(form: Js) -> Mapping[str, str]:
    return _Fields(form) if form else {}


def _read_file(field: Js, action: str, send: Send) -> None:
    if not field.files.length:
        return
    file = field.files.item(0)  # To Python, an empty one is false.

    def read(buffer: Js = None) -> None:
        content = b"" if buffer is None else buffer.to_bytes()
        if hasattr(buffer, "transfer"):
            buffer.transfer(0)  # The browser's copy goes before Python makes more.
        send(FileChosen(action, file.name, content))

    limit = attribute(field, "data-most-bytes")
    field.value = ""  # Or choosing the same file again would be no change.
    if limit and file.size > int(limit):
        send(FileChosen(action, file.name, None))
    else:
        page_js.readFile(file, create_once_callable(read))


def _select_read_only_text(event: Js) -> None:
    if event.target.matches("textarea[readonly]"):
        event.target.select()
