"""The parts of the projector view that hold no state."""

from markupsafe import Markup

from dinoland.pictures.lessons import LESSONS
from dinoland.pictures.markup import Child, tag
from dinoland.pictures.paper import pattern
from dinoland.pictures.tokens import die
from dinoland.rules.grid import Grid
from dinoland.rules.shape import orientations
from dinoland.rules.sheet import Sheet
from dinoland.ui.core.actions import Action
from dinoland.ui.widgets.controls import button, qr_code
from dinoland.ui.widgets.frames import fitted
from dinoland.words.names import species_name
from dinoland.words.voice import Voice

_SMALLEST_SIDE = 2  # cells, so that a single one does not fill the wall
_NAME_EMS = 11
_LONGEST_SCANNED = 520  # characters; a longer link's squares would be under three of a projector's pixels


def _square(sheet: Sheet, *faces: int) -> Grid:
    side = max(_SMALLEST_SIDE, *(max(sheet.shape(face).width, sheet.shape(face).height) for face in faces))
    return Grid(side, side)


def every_way(say: Voice, sheet: Sheet, face: int) -> Markup:
    """The enclosure in each of its orientations."""
    ways, box = orientations(sheet.shape(face), sheet.may_mirror), _square(sheet, face)
    return tag(
        "div",
        (tag("div", pattern(sheet, face, turns, mirrored, box)) for turns, mirrored in ways),
        role="img",
        aria_label=say("projector.ways", name=species_name(say, sheet, face), n=len(ways)),
        class_=f"orientations of-{len(ways)}",
    )


def rolled(say: Voice, sheet: Sheet, face: int, advice: str, *more: Child) -> Markup:
    words = tag("div", tag("h2", fitted(species_name(say, sheet, face), _NAME_EMS)), tag("p", advice))
    return tag("div", die(face, say("common.die", n=face)), words, more, class_="rolled")


def may_come(say: Voice, sheet: Sheet, faces: tuple[int, ...]) -> Child:
    if not faces:
        return None
    box = _square(sheet, *faces)
    each = (tag("li", pattern(sheet, face, 0, False, box, species_name(say, sheet, face)), die(face)) for face in faces)
    return tag("h2", say("game.to-come")), tag("ul", each, class_="may-come")


def route_rules(say: Voice, *names: str) -> Markup:
    def rule(name: str) -> Markup:
        return tag(
            "li", LESSONS[name](), tag("h2", say(f"lesson.{name}.caption")), tag("p", say(f"lesson.{name}.printed"))
        )

    return tag("ul", map(rule, names), class_="reminders")


def invitation(say: Voice, link: str) -> Markup:
    if not link:
        return tag("p", say("projector.join-later"), class_="join")
    if len(link) > _LONGEST_SCANNED:
        copy = button(Action.COPY, say("editor.copy-link"), "copy", "quiet")
        return tag("div", tag("p", say("projector.join-by-link")), copy, class_="join")
    return tag("div", qr_code(link, say("projector.join")), tag("p", say("projector.join")), class_="join")
