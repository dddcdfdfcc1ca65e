"""The visitors' walk at the end: through one park, or through two at once. The browser plays it."""

import json
from collections.abc import Callable, Iterator

from markupsafe import Markup

from dinoland.match.medals import medal_for
from dinoland.match.standings import Result
from dinoland.pictures.markup import Child, tag
from dinoland.pictures.playback import Timeline, finished_park, timeline
from dinoland.pictures.show import appearing, cued, in_turn
from dinoland.pictures.tokens import egg, medal, prize
from dinoland.rules.route import sightings
from dinoland.ui.board.path_marks import voice_of
from dinoland.ui.core.actions import Action
from dinoland.ui.core.context import Context
from dinoland.ui.widgets.controls import button, row


class Playback:
    def __init__(self, context: Context, result: Result, ended: Callable[[], None], *, building: bool = False) -> None:
        self._context, self._ended, self.result, self._building = context, ended, result, building
        self.timeline = self.timeline_of(result)
        self._name = context.new_id()
        self.last_until(self.timeline.end)

    def timeline_of(self, result: Result) -> Timeline:
        return timeline(finished_park(result.plot), building=self._building)

    def last_until(self, end: int) -> None:
        self._context.after(end, "playback", self._ended)

    def stop(self) -> None:
        self._context.visit.timers.pop("playback", None)

    @property
    def caption(self) -> str:
        return self._context.say("end.building" if self._building else "end.walking")

    def _medal_won_at(self) -> int | None:
        """When the score first reaches the medal that it ends with."""
        setup, won = self.result.record.setup, self.result.medal
        return next((time for time, score in self.timeline.scores if won and medal_for(setup, score) == won), None)

    def _sounds(self) -> Iterator[tuple[int, str]]:
        wishes = self._context.wardrobe.scenery(self.result.record.setup, None).wishes
        for stroll in self.timeline.strolls:
            for seen in sightings(stroll.park, stroll.route):
                yield stroll.times[seen.step], voice_of(stroll.park, seen)
            yield from ((time, "cheer") for time in {*map(stroll.granted_at, wishes)} if time)
        if won_at := self._medal_won_at():
            yield won_at, self.result.medal or ""

    def start(self) -> Markup:
        """The browser plays the show for as long as this is on the page."""
        sounds = json.dumps(sorted(self._sounds())) if self._context.store.settings.sound else None
        return tag("i", data_show=self._name, data_sounds=sounds, hidden=True)

    def view(self, whose: str) -> Markup:
        """Skip lies where the card will have no control."""
        say, strolls, won, won_at = self._context.say, self.timeline.strolls, self.result.medal, self._medal_won_at()
        titles: list[tuple[int, Child]] = [(0, self.caption)]
        titles += [(one.times[0], say("end.spying" if one.spy else "end.walking")) for one in strolls]
        prizes: list[tuple[int, Child]] = [(0, prize(egg(), "", "rising"))]
        if won and won_at:
            titles.append((won_at, say("medal.won-now", medal=say(f"medal.{won}"))))
            prizes.append((won_at, prize(medal(won), won, "rising")))
        words = tag("div", tag("h2", in_turn(titles)), tag("p", whose), class_="words")
        chips = (
            tag("b", seen.points, class_=f"worth-{seen.points}", **cued(appearing(stroll.times[seen.step])))
            for stroll in strolls[:1]
            for seen in sightings(stroll.park, stroll.route)
        )
        head = row(in_turn(prizes, "div"), words, button(Action.CANCEL, say("end.skip"), "next"), style="headline")
        return tag("div", head, tag("p", chips, class_="tally", aria_hidden="true"), class_="walking")
