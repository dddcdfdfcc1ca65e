"""What is printed: the sheet to play on, and a finished park to colour in."""

from markupsafe import Markup

from dinoland.match.standings import Result
from dinoland.pictures.board import layers, picture
from dinoland.pictures.lessons import LESSONS
from dinoland.pictures.markup import Child, classes, tag
from dinoland.pictures.paper import empty_park, gate_words, pattern
from dinoland.pictures.route import route_picture, walker
from dinoland.pictures.scenery import Scenery
from dinoland.pictures.tokens import die, icon
from dinoland.rules.built_in import DEFAULT_SHEET
from dinoland.rules.grid import Gates, Grid
from dinoland.rules.park import Park
from dinoland.rules.shape import Shape, oriented
from dinoland.rules.sheet import FACES, Sheet
from dinoland.ui.paper.printing.scanning import Scan
from dinoland.ui.widgets.controls import qr_code
from dinoland.ui.widgets.frames import fitted, minus
from dinoland.ui.widgets.tray import legend
from dinoland.words.names import deal_name, isolated, species_name, with_labels
from dinoland.words.spoken import describe_park
from dinoland.words.voice import Voice

_WIDEST_BESIDE_PROSE = 8  # columns; a wider park needs the room that the rules' sentences take
_SMALLEST_BOX = Grid(3, 2)  # so that a small shape is not blown up beside the others
_LONG = 4  # cells; a longer shape needs the room of its mirror image, for its fences to be told apart
_LOW = 2  # cells; a row of shapes no taller gives some of its height to the other row
_TITLE_EMS, _SPECIES_EMS = 13.5, 11  # the room that print.css leaves for each


def _blank(say: Voice, label: str, style: str) -> Markup:
    return tag("p", say(label), class_=f"blank {style}")


def _head(title: str, under: str, blank: Markup) -> Markup:
    return tag("div", tag("div", tag("h2", fitted(title, _TITLE_EMS)), tag("p", under)), blank, class_="printed-head")


def _foot(say: Voice, scan: Scan, *scoring: Child) -> Markup:
    words = tag("p", tag("b", scan.caption) if scan.link else None, " ", say("common.credit"), class_="small-print")
    code = qr_code(scan.link, scan.caption) if scan.link else None
    return tag("div", tag("div", scoring, words), code, class_=classes("printed-foot", scan.size))


def _rules(say: Voice, seeded: bool) -> Markup:
    def rule(number: int, name: str) -> Markup:
        caption = tag("b", f"{number}. ", say(f"lesson.{name}.caption"))
        text = say("print.six-shown") if seeded and name == "centre" else say(f"lesson.{name}.printed")
        return tag("li", LESSONS[name](), tag("p", caption, " ", tag("span", text)))

    return tag("ol", (rule(number, name) for number, name in enumerate(LESSONS, 1)), class_="printed-rules")


def _as_printed(sheet: Sheet, face: int) -> tuple[Shape, int]:
    """A long shape lies on its side. Gives its turns too."""
    shape = sheet.shape(face)
    turns = int(shape.height > max(shape.width, _LONG))
    return oriented(shape, turns, False), turns


def _enclosure(say: Voice, sheet: Sheet, face: int) -> Markup:
    name, (shape, turns) = species_name(say, sheet, face), _as_printed(sheet, face)
    box = Grid(max(shape.width, _SMALLEST_BOX.width), max(shape.height, _SMALLEST_BOX.height))
    mirror_image = icon("mirror"), pattern(sheet, face, turns, True, box, say("print.mirrored", name=name))
    return tag(
        "li",
        tag(
            "p",
            die(face, say("common.die", n=face)),
            tag("b", fitted(name, _SPECIES_EMS)),
            tag("span", class_="tick"),
        ),
        tag(
            "div",
            pattern(sheet, face, turns, False, box, name),
            mirror_image if sheet.may_mirror and shape.width <= _LONG else None,
        ),
    )


def _cast(say: Voice, sheet: Sheet) -> Markup:
    upper, lower = (
        max(_as_printed(sheet, face)[0].height for face in faces) <= _LOW for faces in (FACES[:3], FACES[3:])
    )
    style = classes("printed-cast", rising=upper and not lower, falling=lower and not upper)
    return tag("ul", (_enclosure(say, sheet, face) for face in FACES), class_=style)


def playing_page(say: Voice, sheet: Sheet, gates: Gates | None, seed: str, scan: Scan) -> Markup:
    words = gate_words(gates, say("print.way-in"), say("print.way-out")) if gates else None
    label = describe_park(say, Park(sheet, gates)) if gates else say("game.park")
    notes = [
        "" if sheet == DEFAULT_SHEET else isolated(sheet.name),
        say("print.seed-is", seed=isolated(seed)) if seed else "",
        "" if gates else say("print.draw-gates"),
    ]
    turning = say.sentences(
        say("print.may-mirror" if sheet.may_mirror else "print.no-mirror"),
        say("print.follow-screen" if seed else "print.roll-again"),
    )
    sums = (
        _blank(say, "print.score", "sum"),
        tag("b", "−"),
        _blank(say, "print.spy", "sum"),
        tag("b", "="),
        _blank(say, "print.total", "sum total"),
    )
    spy = tag("p", tag("b", say("print.spy-optional")), " ", say("variant.spy.note"), class_="spy-note")
    return tag(
        "div",
        _head(say("common.title"), " · ".join(filter(None, notes)), _blank(say, "print.name", "name")),
        tag(
            "div",
            picture(sheet.grid, empty_park(sheet, gates), words, label=label),
            _rules(say, bool(seed)),
            class_="printed-park",
        ),
        tag("div", tag("p", turning), legend(say), class_="printed-key"),
        _cast(say, sheet),
        _foot(say, scan, tag("div", sums, spy, class_="scoring")),
        class_=classes("printed", crowded=sheet.grid.width > _WIDEST_BESIDE_PROSE),
    )


def colouring_page(say: Voice, result: Result, with_route: bool, scan: Scan, scenery: Scenery) -> Markup:
    park, score, name = result.plot.park, result.plot.score, result.seat.name
    assert park, "a finished game has its gates"
    route = (result.plot.route or ()) if with_route else ()
    visitors = walker(route[len(route) // 2]) if route else None
    drawing = picture(
        park.sheet.grid,
        layers(park, route_picture(park, route), scenery=scenery),
        visitors,
        label=describe_park(say, park, route),
    )
    points = "" if score is None else f" · {minus(score)} {say('end.points', n=score)}"
    return tag(
        "div",
        _head(
            say("end.park-of", name=isolated(name)) if name else say("print.my-park"),
            with_labels(say, deal_name(say, result.record.setup) + points, result.seat),
            _blank(say, "print.coloured-by", "name"),
        ),
        tag("div", drawing, class_="printed-park"),
        _foot(say, scan),
        class_="printed colouring",
    )
