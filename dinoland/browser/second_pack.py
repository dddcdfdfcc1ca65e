"""The second pack: every module that the daily does not need."""

import sys
from collections.abc import Callable

import page_js
from pyodide.ffi import create_once_callable


class SecondPack:
    def __init__(self) -> None:
        self.missing: bool = page_js.hasMore
        self.retrying = False  # The player has asked, so a new release may take the page's place in any case.
        self._waiting: list[Callable[[str], None]] = []

    def fetch(self, done: Callable[[str], None]) -> None:
        """Call `done` once the pack is here, or with the reason why it is not."""
        if not self.missing:
            done("")
            return
        self._waiting.append(done)
        if len(self._waiting) == 1:
            page_js.fetchMore(create_once_callable(self._fetched), self.retrying)

    def _fetched(self, failure: str) -> None:
        self.missing, self.retrying = bool(failure), False
        sys.path_importer_cache.clear()  # Its finders remember what each folder held.
        waiting, self._waiting = self._waiting, []
        for done in waiting:
            done(failure)
