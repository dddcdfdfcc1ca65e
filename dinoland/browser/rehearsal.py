"""Opens a daily with no page and no player, so that a snapshot holds the imports and tables that this takes.

A worker runs it, so it must not need PyScript. Nothing of this device outlives it: the page makes its own.
"""

import gc
import sys
from datetime import UTC, datetime, timedelta
from importlib import import_module

from dinoland.records.stored.storage import MemoryStorage
from dinoland.ui.app import App
from dinoland.ui.core.device import Device
from dinoland.ui.core.events import Opened


def rehearse(*languages: str) -> None:
    for language in languages:
        _open_daily(language)
    assert "random" not in sys.modules, "its state would repeat at every start; chance comes from the Device"
    import_module("dinoland.browser.work")  # the only other part of the shell that needs no page
    import_module("sitecustomize").bundle.take_in_files()
    gc.collect()


def _open_daily(language: str) -> None:
    device = Device(
        site="https://example.org/",
        storage=MemoryStorage({}, room=5_000_000),
        now=lambda: datetime(2026, 1, 1, 12, tzinfo=UTC),
        until_midnight=lambda: timedelta(hours=12),
        random=lambda: 1,
        preferred=(language,),
        offered={language: language},
    )
    app = App(device)
    app.send(Opened(""))
    app.view()
