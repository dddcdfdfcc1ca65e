"""What a player sees and hears of their path, while they build and in the last walk alike."""

from markupsafe import Markup

from dinoland.pictures.geometry import middle
from dinoland.pictures.marks import cross, frames
from dinoland.pictures.markup import join
from dinoland.pictures.path import dead_end, lost_path, lost_points
from dinoland.rules.park import Park
from dinoland.rules.route import Route, Sighting, can_reach_exit, enclosure_seen, sightings, step_fault
from dinoland.rules.wishes import Wish, is_granted
from dinoland.ui.board.gestures.bending import Bending
from dinoland.ui.board.stage import Status
from dinoland.ui.core.context import Context
from dinoland.words.voice import Voice


def what_was_lost(before: tuple[Park, Route], now: tuple[Park, Route]) -> tuple[Markup, Markup]:
    """For under the path, and for over everything."""
    kept = {seen.cell for seen in sightings(*now)}
    lost = tuple(seen for seen in sightings(*before) if seen.cell not in kept)
    return lost_path(before[1] if before[1] != now[1] else ()), lost_points(lost)


def is_stuck(bending: Bending) -> bool:
    """Whether the visitors have been led where there is no way on."""
    return bool(bending.dead_end) or not (bending.is_whole or can_reach_exit(bending.park, bending.led))


def dead_end_marks(cells: Route) -> Markup:
    if not cells:
        return Markup()
    x, y = middle(cells[-1])
    return join(dead_end(cells), frames(cells[-1:], "wrong"), cross((x + 34, y - 34)))


def hand_marks(bending: Bending, *, shows_steps: bool) -> Markup:
    """A dead end or a step that was refused, and the cells to which the visitors could step, if it `shows_steps`."""
    park, led, refused = bending.park, bending.led, bending.refused
    if is_stuck(bending):
        return dead_end_marks(bending.dead_end or led[-1:])
    steps = park.sheet.grid.neighbours(led[-1]) if shows_steps and not bending.finger else ()
    aside = (cell for cell in steps if not step_fault(park, led, cell) and cell not in bending.path)
    onward = (cell for cell in aside if bending.on_paper or can_reach_exit(park, (*led, cell)))
    return join(
        frames(tuple(onward), "step"),
        frames((refused,), "wrong") if refused and park.sheet.grid.holds(refused) else None,
    )


def trouble(say: Voice, bending: Bending) -> Status | None:
    if is_stuck(bending):
        return Status(say("game.dead-end"), "wrong")
    if bending.fault:
        return Status(say(f"refusal.{bending.fault}"), "careful")
    return Status(say("game.no-way-on"), "careful") if bending.refused else None


def sound_gains(
    context: Context, wishes: tuple[Wish, ...], before: tuple[Park, Route], now: tuple[Park, Route]
) -> list[Wish]:
    """A dinosaur that is newly seen answers, and a wish that is newly granted is cheered. Gives those wishes."""
    had = {(seen.cell, seen.side, seen.points) for seen in sightings(*before)}
    if new := [seen for seen in sightings(*now) if (seen.cell, seen.side, seen.points) not in had]:
        context.sound(voice_of(now[0], new[0]))
    if granted := [wish for wish in wishes if is_granted(wish, *now) and not is_granted(wish, *before)]:
        context.sound("cheer")
    return granted


def voice_of(park: Park, seen: Sighting) -> str:
    return f"voice-{park.placements[enclosure_seen(park, seen)].face}"
