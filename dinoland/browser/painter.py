"""Puts the game's view on the page."""

import page_js
from pyscript import document, window

from dinoland.browser.dom import Js
from dinoland.ui.app import Page


class Painter:
    def __init__(self, app: Js) -> None:
        self._app = app
        self._shown: Page | None = None

    def paint(self, page: Page) -> None:
        shown, self._shown = self._shown, page
        if page.drawings != (shown.drawings if shown else ()):
            page_js.defineDrawings(str("".join(page.drawings)))
        if not shown or (page.markup, page.visit) != (shown.markup, shown.visit):
            page_js.paint(self._app, str(page.markup), page.visit)
        if not shown or (page.phase, page.language, page.title) != (shown.phase, shown.language, shown.title):
            document.body.setAttribute("data-phase", page.phase)
            document.documentElement.lang = page.language
            document.title = page.title
        if page != shown:
            window.dinoland.keepPicture(str(page.markup) if page.shown_at_next_start else "", page.language)
