"""A test double for the game, which lets a test drive the shell.

It lists its events in `window.events` and shows `window.markup`. A press of `do` runs its value as Python, and
performs the effects that this gives.
"""

import json
from typing import NamedTuple

import js
from dinoland.ui.trial import Trial

from dinoland.ui.core import effects
from dinoland.ui.core.events import Entry, Opened, Press


class Page(NamedTuple):
    phase: str
    language: str
    title: str
    markup: str
    shown_at_next_start: bool
    visit: int = 0
    drawings: tuple = ()


class Changes(NamedTuple):
    values: list
    is_at_rest: bool = True


class App:
    is_at_rest = True

    def __init__(self, device):
        self.device = device
        self.address = ""
        js.events = js.Array.new()

    def load_code(self, event):
        if any("later" in fact for fact in event[:2] if isinstance(fact, str)):
            __import__("dinoland.ui.home.screen")

    def send(self, event):
        wanted = []
        if isinstance(event, Opened):
            self.address = event.address
        elif isinstance(event, Press) and event.action == "do":
            wanted = (
                eval(
                    event.value,
                    vars(effects)
                    | {"device": self.device, "note": note, "later": later, "Entry": Entry, "Trial": Trial},
                )
                or []
            )
        note(type(event).__name__, *event)
        return wanted

    def wants(self, key):
        return key.key != "x"

    def crashed(self, detail):
        note("crashed", detail)

    def look(self):
        """A test sets `window.values` for the next event to paint just those."""
        values, js.values = getattr(js, "values", ""), ""
        return Changes([values]) if values else self.view()

    def view(self):
        markup = getattr(js, "markup", "")
        main = f'<main tabindex="-1" data-address="{self.address}">{markup}</main>'
        return Page("probe", "zh-Hant", "Probe", main, shown_at_next_start="secret" not in markup)


def note(*facts):
    js.events.push(
        js.JSON.parse(json.dumps(facts, default=lambda fact: fact.decode() if isinstance(fact, bytes) else dict(fact)))
    )


def later():
    """Needs the second pack."""
    from dinoland.ui.home import screen

    note("later", screen.__name__)
