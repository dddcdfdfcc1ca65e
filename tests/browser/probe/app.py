"""A test double for the game, which lets a test drive the shell.

It lists its events in `window.events` and shows `window.markup`. A press of `do` runs its value as Python, and
performs the effects that this gives.
"""

import json
from typing import NamedTuple

import js

from dinoland.ui import effects
from dinoland.ui.events import Opened, Press


class Page(NamedTuple):
    phase: str
    language: str
    title: str
    markup: str
    keep: bool


class App:
    def __init__(self, device):
        self.device = device
        self.address = ""
        js.events = js.Array.new()

    def send(self, event):
        wanted = []
        if isinstance(event, Opened):
            self.address = event.address
        elif isinstance(event, Press) and event.action == "do":
            wanted = eval(event.value, vars(effects) | {"device": self.device, "note": note, "later": later}) or []
        note(type(event).__name__, *event)
        return wanted

    def wants(self, key):
        return key.key != "x"

    def crashed(self, detail):
        note("crashed", detail)

    def view(self):
        if self.address == "#later":
            later()
        markup = getattr(js, "markup", "")
        main = f'<main tabindex="-1" data-address="{self.address}">{markup}</main>'
        return Page("probe", "zh-Hant", "Probe", main, keep="secret" not in markup)


def note(*facts):
    js.events.push(js.JSON.parse(json.dumps(facts, default=bytes.decode)))


def later():
    """Needs the second pack."""
    from dinoland.ui import jobs

    note("later", jobs.__name__)
