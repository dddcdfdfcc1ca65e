"""What the page shows now, so that a move of the hand need send only what differs."""

import re
from collections.abc import Iterable

from markupsafe import Markup

from dinoland.pictures.markup import name_of

_NAME = ' data-shows="([^"]+)"'


class OnPage:
    def __init__(self, markup: Markup, layout: object, moves: object) -> None:
        """`markup` is the last whole view."""
        self._markup, self.layout, self.moves = markup, layout, moves
        self._values: dict[str, Markup] = {}  # by name, each that has been looked at since
        self._present: set[Markup | None] = set()  # the same, to be found without their names
        self._places: dict[str, int] = {}  # where each name stands in the markup

    def differing(self, values: Iterable[Markup]) -> list[Markup]:
        """Those that are not on the page as they are. The caller must put them there."""
        changed = []
        for value in values:
            if value not in self._present:
                earlier = self._values.get(name := name_of(value))
                if earlier or not self._was_in_the_view(name, value):
                    changed.append(value)
                self._present.discard(earlier)
                self._present.add(value)
                self._values[name] = value
        return changed

    def _was_in_the_view(self, name: str, value: Markup) -> bool:
        self._places = self._places or {found[1]: found.start() for found in re.finditer(_NAME, self._markup)}
        return self._markup.startswith(value, self._places[name] - value.index(" "))
