"""The review's pictures: the row of steps, the player's move, and the answer beside it."""

from markupsafe import Markup

from dinoland.advice.ideas import Play
from dinoland.advice.review import Review, Step
from dinoland.pictures.board import picture
from dinoland.pictures.enclosure import piece
from dinoland.pictures.land import view_box
from dinoland.pictures.marks import halo
from dinoland.pictures.markup import Child, classes, flag, tag
from dinoland.pictures.playback import Finished, live_park, small_board, still_park, timeline
from dinoland.pictures.scenery import Scenery
from dinoland.pictures.tokens import icon
from dinoland.rules.park import Park
from dinoland.ui.core.actions import Actions
from dinoland.ui.learn.review.words import step_name
from dinoland.ui.widgets.controls import picture_button
from dinoland.words.spoken import describe_park
from dinoland.words.voice import Voice


def _figure(say: Voice, score: int | None) -> str:
    return say("common.lost") if score is None else str(score)


def step_row(say: Voice, review: Review, opened: int | None, scenery: Scenery, action: Actions) -> Markup:
    """Each step has the score that could be had before it, the enclosure, and what that gave away."""
    steps = review.steps
    park, turning, best = review.own.park, review.turning_point, review.best_move

    def tile(built: int, step: Step | None) -> Markup:
        is_walk = built == len(park.placements)
        drawing = icon("steps") if is_walk else piece(park.sheet, park.placements[built].face, scenery=scenery)
        name = tag("span", step_name(say, review, built) or say("review.walk"), class_="unseen")
        drop = "" if not step else f"−{step.drop}" if step.drop else icon("star" if step == best else "check")
        face = (
            tag("b", _figure(say, step.could) if step else "…"),
            drawing,
            name,
            tag("small", drop if step and step.best.play else ""),
        )
        style = classes("turn", turning=step and step == turning, dropped=step and step.drop)
        could = None if is_walk or not step else "lost" if step.could is None else step.could
        button = picture_button(action, built, style, face, aria_pressed=flag(built == opened), data_could=could)
        return tag("li", button)

    tiles = tag("ol", map(tile, range(len(steps)), steps), class_="turns")
    return tag("div", tag("p", say("review.steps"), class_="turns-key"), tiles)


def _ring(park: Park, built: int | None) -> Child:
    """Round the enclosure that was built next, if one was."""
    return (
        None
        if built is None
        else tag("g", (halo(park.sheet, one) for one in park.placements[built : built + 1]), class_="ring")
    )


def _as_it_stood(own: Play, built: int | None) -> Play:
    if built is None or built == len(own.park.placements):
        return own
    return Play(own.park._replace(placements=own.park.placements[: built + 1]))


def own_move(say: Voice, own: Play, built: int | None, scenery: Scenery) -> Markup:
    """With no step open, it is the whole park."""
    shown = _as_it_stood(own, built)
    drawing = still_park(Finished(*shown), scenery=scenery, under=_ring(shown.park, built))
    return picture(own.park.sheet.grid, drawing, label=describe_park(say, *shown))


def answer(say: Voice, own: Play, step: Step, scenery: Scenery, show_id: int | None) -> Markup:
    """The best that the player's move left, beside the better park. With a `show_id`, that is built out and walked."""
    assert step.best.play
    mine, better, grid = step.after or _as_it_stood(own, step.built), Finished(*step.best.play), own.park.sheet.grid
    show = timeline(better, building=True, given=step.built + 1) if show_id else None
    still = still_park(Finished(*mine), scenery=scenery, under=_ring(mine.park, step.built))
    left = small_board(grid, describe_park(say, *mine), tag("svg", still, viewBox=view_box(grid), class_="layer"))
    stack = live_park(better, scenery, show, hooks=True, under=_ring(better.park, step.built))
    right = small_board(grid, describe_park(say, better.park, better.route), stack)
    captions = (
        (say("review.yours" if mine == own else "review.from-yours"), step.left),
        (say("review.instead" if step.drop else "review.from-there"), step.could),
    )
    figures = (
        tag("figure", board, tag("figcaption", tag("span", words, class_="who"), tag("b", _figure(say, score))))
        for board, (words, score) in zip((left, right), captions, strict=True)
    )
    return tag(
        "div", figures, tag("i", data_show=show_id, hidden=True) if show else None, class_=f"pair turn-{step.built}"
    )
