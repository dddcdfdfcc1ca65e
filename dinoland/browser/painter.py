"""Puts the game's view on the page."""

from json import dumps

import page_js
from pyscript import document, window

from dinoland.browser.changes import changed_tags
from dinoland.browser.dom import Js
from dinoland.pictures.markup import PART
from dinoland.ui.app import Page


class Painter:
    def __init__(self, app: Js) -> None:
        self._app = app
        self._shown: Page | None = None
        self._pieces: list[str] = []  # of its markup: what lies round the parts, and the parts, in turn

    def _patch(self, shown: list[str], wanted: list[str]) -> None:
        for index, (old, new) in enumerate(zip(shown, wanted, strict=True)):
            if old != new and (changes := changed_tags(old, new)):
                page_js.patchTags(index, dumps(changes))
            elif old != new:
                page_js.patchPart(self._app, index, new)

    def paint(self, page: Page) -> None:
        shown, self._shown = self._shown, page
        if page is shown:
            return
        if page.drawings != (shown.drawings if shown else ()):
            page_js.defineDrawings(str("".join(page.drawings)))
        before, self._pieces = self._pieces, str(page.markup).split(PART)
        if not shown or page.visit != shown.visit or before[::2] != self._pieces[::2]:
            page_js.paint(self._app, str(page.markup), page.visit)
        else:
            self._patch(before[1::2], self._pieces[1::2])
        if not shown or (page.phase, page.language, page.title) != (shown.phase, shown.language, shown.title):
            document.body.setAttribute("data-phase", page.phase)
            document.documentElement.lang = page.language
            document.title = page.title
        if page != shown:
            window.dinoland.keepPicture(str(page.markup) if page.shown_at_next_start else "", page.language)
