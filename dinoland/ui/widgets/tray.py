"""Under the board: the die, the enclosure in hand, those that may come, and what fences score."""

from functools import cache, lru_cache

from markupsafe import Markup

from dinoland.pictures.enclosure import piece
from dinoland.pictures.markup import tag
from dinoland.pictures.tokens import die, fence_sample
from dinoland.rules.shape import FENCES
from dinoland.rules.sheet import Sheet
from dinoland.words.names import species_name
from dinoland.words.voice import Voice


@cache
def legend(say: Voice) -> Markup:
    def worth(fence: int) -> Markup:
        label = say("common.fence-worth", fence=say(f"fence.{fence}"), n=fence)
        return tag("span", fence_sample(fence), tag("b", fence), role="img", aria_label=label)

    return tag("p", map(worth, FENCES), class_="legend")


@lru_cache(maxsize=4)
def _coming(say: Voice, sheet: Sheet, faces: tuple[int, ...]) -> Markup:
    tallest = max(species.shape.height for species in sheet.species)
    pieces = (piece(sheet, face, label=species_name(say, sheet, face), box=tallest) for face in faces)
    return tag(
        "div",
        tag("div", tag("h2", say("game.to-come" if faces else "game.last-round")), legend(say), class_="row"),
        tag("div", pieces, class_="pieces"),
        class_="coming",
    )


@lru_cache(maxsize=8)
def tray(
    say: Voice, sheet: Sheet, face: int, turns: int, mirrored: bool, coming: tuple[int, ...], round_number: int
) -> Markup:
    """The hand's id changes with the round, so that it is a new element, and its die rolls."""
    held = piece(sheet, face, turns, mirrored, say("game.in-hand", name=species_name(say, sheet, face)))
    hand = tag(
        "div", held, die(face, say("common.die", n=face)), class_="hand", id=f"hand-{round_number}", data_drag=True
    )
    return tag("div", hand, _coming(say, sheet, coming), class_="tray")
