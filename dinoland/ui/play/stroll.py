"""In a player's first game, the visitors walk the forecast's footprints once."""

from dinoland.records.stored.reminders import has_seen, note_seen
from dinoland.rules.park import Park
from dinoland.rules.route import Route, sightings
from dinoland.ui.context import Context
from dinoland.ui.play.sounds import voice_of

_FIRST_MILLISECONDS, _STEP_MILLISECONDS, _LOOK_MILLISECONDS = 600, 240, 650


class Stroll:
    def __init__(self, context: Context, *, wanted: bool) -> None:
        self._context = context
        self.wanted = wanted and not context.device.reduced_motion and not has_seen(context.store, "stroll")
        self._park: Park | None = None
        self._route: Route = ()
        self.walked: Route = ()
        context.visit.timers.pop("stroll", None)

    def follow(self, park: Park, route: Route) -> None:
        """They start again if the footprints move before they have come to the end."""
        if self.wanted and (park, route) != (self._park, self._route):
            self._park, self._route, self.walked = park, route, ()
            self._context.after(_FIRST_MILLISECONDS, "stroll", self._step)

    def _step(self) -> None:
        context, park, step = self._context, self._park, len(self.walked)
        if park and step < len(self._route):
            self.walked = self._route[: step + 1]
            seen = [one for one in sightings(park, self.walked) if one.step == step]
            for one in seen:
                context.sound(voice_of(park, one))
            context.after(_LOOK_MILLISECONDS if seen else _STEP_MILLISECONDS, "stroll", self._step)
        elif self.walked:
            self.wanted, self.walked = False, ()
            note_seen(context.store, "stroll")
