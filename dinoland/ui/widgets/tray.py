"""Under the board: the die, the enclosure in hand, those that may come, and what fences score."""

from collections.abc import Sequence
from functools import cache, lru_cache

from markupsafe import Markup

from dinoland.pictures.enclosure import piece
from dinoland.pictures.markup import classes, part, tag
from dinoland.pictures.scenery import PLAIN, Scenery
from dinoland.pictures.tokens import die, fence_sample, icon
from dinoland.rules.park import Placement
from dinoland.rules.route import Sighting
from dinoland.rules.shape import FENCES
from dinoland.rules.sheet import Sheet
from dinoland.ui.actions import Action
from dinoland.ui.widgets.controls import button
from dinoland.words.names import species_name
from dinoland.words.voice import Voice


@cache
def legend(say: Voice) -> Markup:
    def worth(fence: int) -> Markup:
        label = say("common.fence-worth", fence=say(f"fence.{fence}"), n=fence)
        return tag("span", fence_sample(fence), tag("b", fence), role="img", aria_label=label)

    return tag("p", map(worth, FENCES), class_="legend")


@lru_cache(maxsize=8)
def coming_pieces(
    say: Voice, sheet: Sheet, faces: tuple[int, ...], no_room: frozenset[int], scenery: Scenery, sure: bool = False
) -> Markup:
    """The ids let each piece stay on the page from round to round, since a dinosaur is slow to make."""
    tallest = max(species.shape.height for species in sheet.species)

    def one(face: int) -> Markup:
        name, crossed = species_name(say, sheet, face), face in no_room
        label = say("game.has-no-room", name=name) if crossed else name
        drawing = piece(sheet, face, label=label, box=tallest, scenery=scenery)
        return tag(
            "span", drawing, icon("close") if crossed else None, data_danger=crossed and face, id=f"coming-{face}"
        )

    pieces = map(one, faces)
    return tag(
        "div",
        tag(
            "div",
            tag("h2", say("game.last-round" if not faces else "game.next" if sure else "game.to-come")),
            legend(say),
            class_="row",
        ),
        tag("div", pieces, class_="pieces"),
        class_="coming",
        id="coming",
    )


@lru_cache(maxsize=8)
def in_hand(
    say: Voice, sheet: Sheet, face: int, turns: int, mirrored: bool, round_number: int, scenery: Scenery
) -> Markup:
    """Its id changes with the round, so that it is a new element, and its die rolls."""
    held = piece(sheet, face, turns, mirrored, say("game.in-hand", name=species_name(say, sheet, face)), 0, scenery)
    rolled, turned = die(face, say("common.die", n=face)), bool(turns or mirrored)
    return tag("div", held, rolled, class_="hand", id=f"hand-{round_number}", data_drag=True, data_turned=turned)


def tray(
    say: Voice,
    sheet: Sheet,
    held: Placement,
    coming: tuple[int, ...],
    round_number: int,
    no_room: frozenset[int] = frozenset(),
    scenery: Scenery = PLAIN,
    *,
    sure: bool = False,
) -> Markup:
    """Those in `no_room` are crossed out. If it is `sure`, those that are `coming` will."""
    hand = in_hand(say, sheet, held.face, held.turns, held.mirrored, round_number, scenery)
    return tag("div", part(hand), part(coming_pieces(say, sheet, coming, no_room, scenery, sure)), class_="tray")


def tally(seen: Sequence[Sighting]) -> Markup:
    chips = (tag("b", sighting.points, class_=f"worth-{sighting.points}") for sighting in seen)
    return tag("p", chips, class_="tally", aria_hidden="true")


def find_button(say: Voice, *, stuck: bool = False) -> Markup:
    return button(Action.FIND_PLACE, say("game.find-place"), "find", classes("bare find", stuck=stuck))
