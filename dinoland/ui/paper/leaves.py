"""What is printed: the sheet to play on, and a finished park to colour in."""

from markupsafe import Markup

from dinoland.match.standings import Result
from dinoland.pictures.board import layers, picture
from dinoland.pictures.lessons import LESSONS
from dinoland.pictures.markup import Child, classes, tag
from dinoland.pictures.paper import empty_park, gate_words, pattern
from dinoland.pictures.tokens import die, icon
from dinoland.pictures.trail import trail, walkers
from dinoland.rules.grid import Gates, Grid
from dinoland.rules.park import Park
from dinoland.rules.park1 import PARK_1
from dinoland.rules.sheet import FACES, Sheet
from dinoland.ui.parts.controls import qr_code
from dinoland.ui.parts.frames import minus
from dinoland.ui.parts.tray import legend
from dinoland.words import common, ending, playing, printing
from dinoland.words.common import deal_name, species_name
from dinoland.words.phrase import Phrase, Voice
from dinoland.words.spoken import describe_park

_WIDEST_BESIDE_PROSE = 8  # columns; a wider park needs the room that the rules' sentences take
_SMALLEST_BOX = Grid(3, 2)  # so that a small shape is not blown up beside the others
_LOW = 2  # cells; a row of shapes no taller gives some of its height to the other row


def _blank(say: Voice, label: Phrase, look: str) -> Markup:
    return tag("p", say(label), class_=f"blank {look}")


def _head(title: str, under: str, blank: Markup) -> Markup:
    return tag("div", tag("div", tag("h2", title), tag("p", under)), blank, class_="leaf-head")


def _foot(say: Voice, link: str, *boxes: Child) -> Markup:
    credit = tag("p", tag("b", say(printing.SCAN)), " ", say(common.CREDIT), class_="small-print")
    return tag("div", boxes, credit, qr_code(link, say(printing.SCAN)), class_="leaf-foot")


def _rules(say: Voice) -> Markup:
    def rule(number: int, name: str) -> Markup:
        caption = tag("b", f"{number}. ", say(common.LESSON_WORDS[name][0]))
        return tag("li", LESSONS[name](), tag("p", caption, " ", tag("span", say(printing.RULES[name]))))

    return tag("ol", (rule(number, name) for number, name in enumerate(LESSONS, 1)), class_="leaf-rules")


def _enclosure(say: Voice, sheet: Sheet, face: int) -> Markup:
    name, shape = species_name(say, sheet, face), sheet.shape(face)
    box = Grid(max(shape.width, _SMALLEST_BOX.width), max(shape.height, _SMALLEST_BOX.height))
    mirror_image = icon("mirror"), pattern(sheet, face, 0, True, box, say(printing.MIRRORED, name=name))
    return tag(
        "li",
        tag("p", die(face, say(common.DIE, n=face)), tag("b", name), tag("span", class_="tick")),
        tag("div", pattern(sheet, face, 0, False, box, name), mirror_image if sheet.may_mirror else None),
    )


def _cast(say: Voice, sheet: Sheet) -> Markup:
    upper, lower = (max(sheet.shape(face).height for face in faces) <= _LOW for faces in (FACES[:3], FACES[3:]))
    look = classes("leaf-cast", rising=upper and not lower, falling=lower and not upper)
    return tag("ul", (_enclosure(say, sheet, face) for face in FACES), class_=look)


def playing_leaf(say: Voice, sheet: Sheet, gates: Gates | None, seed: str, link: str) -> Markup:
    words = gate_words(gates, say(printing.WAY_IN), say(printing.WAY_OUT)) if gates else None
    label = describe_park(say, Park(sheet, gates)) if gates else say(playing.PARK)
    notes = [
        "" if sheet == PARK_1 else sheet.name,
        say(printing.SEED_IS, seed=seed) if seed else "",
        "" if gates else say(printing.DRAW_GATES),
    ]
    turning = say.sentences(
        say(printing.MAY_MIRROR if sheet.may_mirror else printing.NO_MIRROR), say(printing.ROLL_AGAIN)
    )
    sums = (
        _blank(say, printing.SCORE, "sum"),
        tag("b", "−"),
        _blank(say, printing.SPY, "sum"),
        tag("b", "="),
        _blank(say, printing.TOTAL, "sum total"),
    )
    return tag(
        "div",
        _head(say(common.TITLE), " · ".join(filter(None, notes)), _blank(say, printing.NAME, "name")),
        tag("div", picture(sheet.grid, empty_park(sheet, gates), words, label=label), _rules(say), class_="leaf-park"),
        tag("div", tag("p", turning), legend(say), class_="leaf-key"),
        _cast(say, sheet),
        _foot(say, link, sums),
        class_=classes("leaf", crowded=sheet.grid.width > _WIDEST_BESIDE_PROSE),
    )


def colouring_leaf(say: Voice, result: Result, with_route: bool, link: str) -> Markup:
    park, score, name = result.plot.park, result.plot.score, result.seat.name
    assert park, "a finished game has its gates"
    route = (result.plot.route or ()) if with_route else ()
    visitors = walkers(park, route[: len(route) // 2 + 1]) if route else None
    drawing = picture(
        park.sheet.grid, layers(park, trail(park, route)), visitors, label=describe_park(say, park, route)
    )
    points = "" if score is None else f" · {minus(score)} {say(ending.POINTS, n=score)}"
    return tag(
        "div",
        _head(
            say(ending.PARK_OF, name=name) if name else say(printing.MY_PARK),
            deal_name(say, result.record.setup) + points,
            _blank(say, printing.COLOURED_BY, "name"),
        ),
        tag("div", drawing, class_="leaf-park"),
        _foot(say, link),
        class_="leaf colouring",
    )
