"""What is said of the enclosure in hand."""

from typing import NamedTuple

from dinoland.advice.forecast import cause_of_fall, is_out_of_reach
from dinoland.rules.grid import cell_name
from dinoland.rules.park import Placement
from dinoland.rules.route import Route, sightings
from dinoland.rules.sheet import ROUNDS
from dinoland.rules.wishes import Wish
from dinoland.ui.play.preview import Outlook, Preview
from dinoland.ui.play.stage import Status
from dinoland.ui.widgets.meter import Reading
from dinoland.words.names import species_name
from dinoland.words.spoken import describe_held
from dinoland.words.voice import Voice

_MOST_NAMED = 2  # dinosaurs, in the status line


class Remarks(NamedTuple):
    say: Voice
    placement: Placement
    preview: Preview
    outlook: Outlook
    coming: tuple[int, ...]
    landmark: Wish | None
    doom: str  # the words for a round in which every place loses
    hint: str  # the reason, if this is the place that a hint gave

    def _name(self, face: int) -> str:
        return species_name(self.say, self.outlook.before.sheet, face)

    def fit(self) -> Status:
        """What the rules alone say."""
        say, preview = self.say, self.preview
        if preview.fault:
            return Status(say(f"refusal.{preview.fault.code}"), "wrong")
        if preview.cuts_off or self.doom:
            return Status(self.doom or say("game.cuts-off"), "wrong")
        if preview.ruins:
            names = (self._name(self.outlook.park.placements[index].face) for index in sorted(preview.ruins))
            return Status(say("game.ruins", names=say.series(names)), "careful")
        return Status(say("game.fits"), "good")

    def _danger(self) -> str:
        say, then = self.say, self.outlook.then
        names = [self._name(face) for face in self.coming if then and face in then.no_room]
        if len(names) > _MOST_NAMED:
            return say("game.no-room-for-many", n=len(names))
        if len(names) == _MOST_NAMED:
            return say("game.no-room-for-two", name=names[0], other=names[1])
        return say("game.no-room-for", name=names[0]) if names else ""

    def _lost_wish(self) -> str:
        wish, (before, after, now, then) = self.landmark, self.outlook
        loses = wish and after and is_out_of_reach(wish, after, then) and not is_out_of_reach(wish, before, now)
        return self.say(f"loses.{wish.kind}") if wish and loses else ""

    def _worth(self) -> Status:
        """A ruin is named elsewhere, and is cause enough for a fall."""
        say, change, (before, after, now, then) = self.say, self.outlook.change, self.outlook
        if not (after and now and then) or then.score is None:
            return Status("")
        if not (now.exact and then.exact):
            return Status(say("game.walk-at-least", n=then.score))
        if change > 0:
            has_footprints = len(after.placements) < ROUNDS
            return Status(say("game.footprints-add-up" if has_footprints else "game.walk-rises", n=then.score), "good")
        if not change or self.preview.ruins:
            return Status(say("game.walk-would-be" if change else "game.walk-stays", n=then.score))
        return Status(say(f"fall.{cause_of_fall(before, self.placement, now, then)}", n=then.score), "careful")

    def warning(self) -> Status | None:
        """The gravest thing that this place does, if it does any harm."""
        fit, (_, _, now, then) = self.fit(), self.outlook
        if fit.tone != "good":
            return fit
        if now and then and then.no_room - now.no_room & {*self.coming}:
            return Status(self._danger(), "careful")
        return Status(lost, "careful") if (lost := self._lost_wish()) else None

    def status(self, sum_so_far: str = "") -> Status:
        """A first game's `sum_so_far` takes the place of the forecast's usual words."""
        warning, worth = self.warning(), self._worth()
        if self.hint:
            return (
                Status(self.say.sentences(self.hint, warning.text), warning.tone)
                if warning
                else Status(self.hint, "good")
            )
        if warning and worth.tone == "careful" and warning.text == self._lost_wish():
            return warning._replace(text=self.say.sentences(warning.text, worth.text))
        return warning or (
            Status(sum_so_far, "good") if sum_so_far else worth if worth.text else Status(self.fit().text)
        )

    def news(self) -> str:
        """What the forecast adds to the rules, for a screen reader."""
        return self.say.sentences(self._danger(), self._lost_wish(), self._worth().text)

    def spoken(self) -> str:
        verdict = self.say.sentences(self.hint, self.fit().text, self.news())
        return describe_held(self.say, self.outlook.before.sheet, self.placement, verdict)


def the_sum(say: Voice, outlook: Outlook, route: Route) -> str:
    points = [seen.points for seen in sightings(outlook.park, route)]
    added = f"{' + '.join(map(str, points))} = {sum(points)}" if len(points) > 1 else str(sum(points))
    return say("game.the-sum", sum=added)


def footprints_spoken(say: Voice, outlook: Outlook) -> str:
    way = say("game.footprints", cells=say.series(map(cell_name, outlook.route)))
    return say.sentences(way, the_sum(say, outlook, outlook.route)) if outlook.route else ""


def forecast_reading(say: Voice, outlook: Outlook) -> Reading:
    _, after, now, then = outlook
    first, second = ("…" if not one else "✕" if one.score is None else str(one.score) for one in (now, then))
    return Reading(
        say("game.best-walk" if all(one.exact for one in (now, then) if one) else "game.best-walk-least"),
        f"{first} → {second}" if after else first,
        0,
        forecast=then.score if then and then.exact else None,
        style="building rising" if outlook.change > 0 else "building falling" if outlook.change else "building",
    )
