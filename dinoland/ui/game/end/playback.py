"""A park being played back, a moment at a time."""

from collections.abc import Callable

from markupsafe import Markup

from dinoland.match.medals import medal_for
from dinoland.match.standings import Result
from dinoland.pictures.markup import tag
from dinoland.pictures.playback import Moment, moments
from dinoland.pictures.tokens import egg, medal, prize
from dinoland.rules.route import sightings, turned_round
from dinoland.rules.wishes import hearts
from dinoland.ui.actions import Action
from dinoland.ui.context import Context
from dinoland.ui.play.sounds import voice_of
from dinoland.ui.widgets.controls import button, row
from dinoland.ui.widgets.tray import tally

_BUILD_MILLISECONDS, _STEP_MILLISECONDS, _LAST_MILLISECONDS = 650, 230, 700


class Playback:
    def __init__(self, context: Context, result: Result, ended: Callable[[], None], *, building: bool) -> None:
        self._context, self._ended = context, ended
        self.result = result
        self._moments = moments(result.plot, building=building)
        self._index = 0
        self._wait()

    @property
    def moment(self) -> Moment:
        return self._moments[self._index]

    @property
    def medal(self) -> str | None:
        """The one that the walk ends with, once it is reached."""
        reached = medal_for(self.result.record.setup, self.moment.score)
        return reached if reached == self.result.medal else None

    @property
    def caption(self) -> str:
        return "end.spying" if self.moment.spy_route else "end.walking" if self.moment.route else "end.building"

    def _wait(self, *, pause: bool = False) -> None:
        last = self._index == len(self._moments) - 1
        pace = _STEP_MILLISECONDS if self.moment.route else _BUILD_MILLISECONDS
        self._context.after(
            _LAST_MILLISECONDS if last or pause else pace, "playback", self._ended if last else self._advance
        )

    def stop(self) -> None:
        self._context.visit.timers.pop("playback", None)

    def _hearts(self) -> int:
        return hearts(self._context.wardrobe.scenery(self.result.record.setup, None).wishes, *self.moment[:2])

    def _advance(self) -> None:
        had_won, had_hearts = self.medal, self._hearts()
        self._index += 1
        park, route, spy_route = self.moment
        walked = (turned_round(park), spy_route) if spy_route else (park, route)
        for seen in sightings(*walked):
            if seen.step == len(walked[1]) - 1:
                self._context.sound(voice_of(park, seen))
        if won := None if had_won else self.medal:
            self._context.sound(won)
        if cheered := self._hearts() > had_hearts:
            self._context.sound("cheer")
        self._wait(pause=bool(won) or cheered)

    def view(self, whose: str) -> Markup:
        """Skip lies where the card will have no control."""
        say, (park, route, _) = self._context.say, self.moment
        title = say("medal.won-now", medal=say(f"medal.{self.medal}")) if self.medal else say(self.caption)
        head = row(
            prize(medal(self.medal) if self.medal else egg(), self.medal or "", "rising"),
            tag("div", tag("h2", title), tag("p", whose), class_="words"),
            button(Action.CANCEL, say("end.skip"), "next"),
            style="headline",
        )
        return tag("div", head, tally(sightings(park, route)), class_="walking")
