"""Where PyScript enters the game."""

import gc
import json

import page_js
from pyscript import document, window
from pyscript.ffi import create_proxy

from dinoland.browser.address import opened
from dinoland.browser.device import this_device
from dinoland.browser.dom import Js, Send
from dinoland.browser.inputs import listen_to_controls, listen_to_keys, listen_to_surroundings
from dinoland.browser.painter import Painter
from dinoland.browser.pointer import BoardPointer
from dinoland.browser.shell import Shell
from dinoland.ui.app import App
from dinoland.ui.core.events import Held, Paused, Press


def start() -> None:
    root = document.getElementById("app")

    def take_over() -> None:
        listen_to_controls(root, shell.send)
        listen_to_keys(app.wants, shell.send)
        page_js.watchPauses(create_proxy(lambda: None if app.is_at_rest else shell.send(Paused())))
        tap = page_js.watchPointer(root, create_proxy(BoardPointer(shell.send).hear))
        _replay_waiting_taps(root, tap, shell.send)
        gc.freeze()  # What start-up made lives for good, so the collector need never walk it.
        gc.enable()
        page_js.ready()

    app = App(this_device())
    shell = Shell(app, Painter(root), on_first_paint=take_over)
    listen_to_surroundings(shell.send)
    shell.send(opened())


def _replay_waiting_taps(root: Js, tap_cell: Js, send: Send) -> None:
    for tap in json.loads(window.dinoland.takeTaps()):
        if "deal" in tap:
            send(Held(tap["deal"], tap["turns"], tap["mirrored"], tuple(tap["middle"] or ()) or None))
        elif "action" in tap:
            send(Press(tap["action"], tap["value"]))
        elif cell := root.querySelector(f'[data-cell="{window.CSS.escape(tap["cell"])}"]'):
            tap_cell(cell, tap["touch"])
