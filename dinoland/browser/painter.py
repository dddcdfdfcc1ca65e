"""Puts the game's view on the page."""

import page_js
from pyscript import document

from dinoland.browser.dom import Js
from dinoland.ui.app import Changes, Page


class Painter:
    def __init__(self, app: Js) -> None:
        self._app = app
        self._shown: Page | None = None
        self._is_as_shown = False  # whether no values have been set since

    def paint(self, page: Page | Changes) -> None:
        if isinstance(page, Changes):
            self._set_values(page)
        elif not (self._is_as_shown and page == self._shown):
            self._paint_whole(page)

    def _set_values(self, changes: Changes) -> None:
        if changes.values:
            page_js.setValues("".join(changes.values))
            self._is_as_shown = False
        if changes.is_at_rest and not self._is_as_shown and self._shown and self._shown.shown_at_next_start:
            page_js.keepPictureNow(self._app, self._shown.language)

    def _paint_whole(self, page: Page) -> None:
        shown, self._shown, self._is_as_shown = self._shown, page, True
        if page.drawings != (shown.drawings if shown else ()):
            page_js.defineDrawings(str("".join(page.drawings)))
        markup = str(page.markup)
        page_js.paint(self._app, markup, page.visit, page.language, page.shown_at_next_start)
        if not shown or (page.phase, page.language, page.title) != (shown.phase, shown.language, shown.title):
            document.body.setAttribute("data-phase", page.phase)
            document.documentElement.lang = page.language
            document.title = page.title
