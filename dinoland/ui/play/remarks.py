"""What is said of the enclosure in hand."""

from collections.abc import Sequence

from dinoland.advice.forecast import Forecast, cause_of_fall
from dinoland.rules.park import Park, Placement
from dinoland.rules.route import Route, sightings
from dinoland.rules.sheet import Sheet
from dinoland.ui.play.preview import Outlook, Preview
from dinoland.ui.play.stage import Status
from dinoland.ui.widgets.meter import Reading
from dinoland.words.names import species_name
from dinoland.words.voice import Voice

_MOST_NAMED = 2  # dinosaurs, in the status line


def fit(say: Voice, park: Park, placement: Placement, preview: Preview) -> Status:
    """What the rules alone say."""
    if preview.fault:
        return Status(say(f"refusal.{preview.fault.code}"), "wrong")
    if preview.cuts_off:
        return Status(say("game.cuts-off"), "wrong")
    if preview.ruins:
        faces = [built.face for built in (*park.placements, placement)]
        names = say.series(species_name(say, park.sheet, faces[index]) for index in sorted(preview.ruins))
        return Status(say("game.ruins", names=names), "careful")
    return Status(say("game.fits"), "good")


def danger(say: Voice, sheet: Sheet, coming: Sequence[int], forecast: Forecast | None) -> str:
    names = [species_name(say, sheet, face) for face in coming if forecast and face in forecast.no_room]
    if len(names) > _MOST_NAMED:
        return say("game.no-room-for-many", n=len(names))
    if len(names) == _MOST_NAMED:
        return say("game.no-room-for-two", name=names[0], other=names[1])
    return say("game.no-room-for", name=names[0]) if names else ""


def worth(say: Voice, outlook: Outlook) -> Status:
    """Of a place that fits. A ruin is named elsewhere, and is cause enough for a fall."""
    before, after, now, then = outlook
    if not (after and now and then) or then.score is None:
        return Status("")
    if not (now.exact and then.exact):
        return Status(say("game.walk-at-least", n=then.score))
    if outlook.change > 0:
        return Status(say("game.walk-rises", n=then.score), "good")
    if not outlook.change or after.layout.ruined != before.layout.ruined:
        return Status(say("game.walk-would-be" if outlook.change else "game.walk-stays", n=then.score))
    return Status(say(f"fall.{cause_of_fall(before, after.placements[-1], now, then)}", n=then.score), "careful")


def the_sum(say: Voice, park: Park, route: Route) -> str:
    points = [seen.points for seen in sightings(park, route)]
    added = f"{' + '.join(map(str, points))} = {sum(points)}" if len(points) > 1 else str(sum(points))
    return say("game.the-sum", sum=added)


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
