"""A park being played back, a moment at a time."""

from dinoland.match.standings import Result
from dinoland.pictures.playback import Moment, moments
from dinoland.ui.context import Context

_BUILD_MILLISECONDS, _STEP_MILLISECONDS, _LAST_MILLISECONDS = 650, 230, 700


class Playback:
    def __init__(self, context: Context, result: Result, *, building: bool) -> None:
        self._context = context
        self.result = result
        self._moments = moments(result.plot, building=building)
        self._index = 0
        self._wait()

    @property
    def moment(self) -> Moment:
        return self._moments[self._index]

    @property
    def caption(self) -> str:
        return "end.spying" if self.moment.spy_route else "end.walking" if self.moment.route else "end.building"

    def _wait(self) -> None:
        last = self._index == len(self._moments) - 1
        pace = _STEP_MILLISECONDS if self.moment.route else _BUILD_MILLISECONDS
        self._context.after(_LAST_MILLISECONDS if last else pace, "playback")

    def advance(self) -> bool:
        """Go on a moment, and say whether there was one."""
        if self._index == len(self._moments) - 1:
            return False
        before = self.moment.score
        self._index += 1
        if points := abs(self.moment.score - before):
            self._context.sound(f"sighting-{points}")
        self._wait()
        return True
