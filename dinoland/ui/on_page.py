"""What the page shows now, so that a move of the hand need send only what differs."""

from collections.abc import Iterable

from markupsafe import Markup

from dinoland.pictures.markup import name_of


class OnPage:
    def __init__(self, markup: Markup, layout: object) -> None:
        """`markup` is the last whole view."""
        self._markup, self.layout = markup, layout
        self._values: dict[str, Markup] = {}  # by name, each that has been looked at since

    def differing(self, values: Iterable[Markup]) -> list[Markup]:
        """Those that are not on the page as they are. The caller must put them there."""
        changed = []
        for value in values:
            shown = self._values.get(name := name_of(value))
            if value not in self._markup if shown is None else value != shown:
                changed.append(value)
            self._values[name] = value
        return changed
