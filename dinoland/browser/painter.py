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
        if not shown or page.markup != shown.markup:
            page_js.paint(self._app, str(page.markup))
        if not shown or (page.phase, page.language, page.title) != (shown.phase, shown.language, shown.title):
            document.body.setAttribute("data-phase", page.phase)
            document.documentElement.lang = page.language
            document.title = page.title
        if page != shown:
            window.dinoland.keepPicture(str(page.markup) if page.keep else "", page.language)
