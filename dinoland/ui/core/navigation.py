"""The one way between screens. The browser's history is the path, and Back finds each screen as it was left."""

from collections.abc import Callable

from dinoland.ui.core.context import Context, Visit
from dinoland.ui.core.effects import GoBack
from dinoland.ui.core.events import Entry, Opened, Returned
from dinoland.ui.core.screen import Screen

_SCREENS_KEPT = 8  # Further back, a screen is opened anew from its address.


class Navigation:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._kept: dict[int, tuple[Visit, Screen]] = {}  # by depth
        self.screen = Screen(context, {})
        self.arrivals = 0

    def arrive(self, opened: Opened, open_screen: Callable[[], Screen]) -> None:
        context, left = self._context, self._context.visit
        left.jobs.pause()
        if left.folded and (left.folded, self.screen) in self._kept.values():
            self._kept[left.entry.depth], left.folding = (left, self.screen), False
        # A link to the address that is open replaces its entry.
        entry = opened.entry or Entry(left.entry.depth + (self.arrivals > 0 and opened.address != left.address))
        self.arrivals += 1
        kept = self._kept.get(entry.depth) if opened.entry else None
        if kept and kept[0] is not left and kept[0].address == opened.address:
            context.visit, self.screen = kept
            context.jobs.resume()
            context.do(*(waiting.timer for waiting in context.visit.timers.values()))
            self.screen.update(Returned())
            return
        context.visit = Visit(opened.address, entry, left.jobs.for_next_screen(), self.arrivals)
        context.set_address(opened.address, entry.day)
        self.screen = open_screen()
        self._kept = {
            depth: kept
            for depth, kept in self._kept.items()
            if abs(depth - entry.depth) < _SCREENS_KEPT and (opened.entry or depth < entry.depth)
        } | {entry.depth: (context.visit, self.screen)}

    def back_to(self, address: str) -> None:
        here = self._context.visit.entry.depth
        behind = [depth for depth, (visit, _) in self._kept.items() if depth < here and visit.address == address]
        if behind:
            self._context.do(GoBack(here - max(behind)))
        else:
            self._context.go(address, replace=True)

    def forget(self) -> None:
        """The screens behind are somebody else's now, so Back must open them anew."""
        self._kept.clear()

    def give_up(self, screen: Screen) -> None:
        """Show this in place of a screen that has failed, and trust none that was kept."""
        self._context.jobs.running.clear()
        self.forget()
        self.screen = screen
