"""A drawing in its enclosure, and the addresses that lead to drawings."""

from markupsafe import Markup

from dinoland.pictures.drawing import page
from dinoland.pictures.enclosure import bare_enclosure, labelled
from dinoland.pictures.geometry import UNIT
from dinoland.pictures.markup import Child, Value, tag
from dinoland.records.codes.drawing_code import encode_drawing
from dinoland.records.codes.links import address, link, sheet_parameter
from dinoland.records.drawing import Drawing
from dinoland.records.stored.drawings import Portfolio
from dinoland.rules.built_in import PARK_1
from dinoland.rules.shape import Shape, oriented
from dinoland.rules.sheet import FACES, Sheet
from dinoland.ui.core.context import Context
from dinoland.words.names import species_name
from dinoland.words.voice import Voice


def chosen_face(context: Context, text: str) -> int:
    """The player's own, unless the address names one."""
    return int(text) if text in map(str, FACES) else context.store.player.face


def pen_of(context: Context, sheet: Sheet, face: int) -> Portfolio:
    return Portfolio(context.store, context.store.player, face, sheet.shape(face).cells)


def pen_address(screen: str, sheet: Sheet, face: int, **more: str) -> str:
    return address(screen, str(face), sheet=sheet_parameter(sheet), **more)


def drawing_link(context: Context, drawing: Drawing) -> str | None:
    return None if drawing.is_blank else link(context.device.site, address("drawing", encode_drawing(drawing)))


def drawing_name(say: Voice, drawing: Drawing, sheet: Sheet) -> str:
    return drawing.name or species_name(say, sheet, drawing.face)


def fenced_shape(drawing: Drawing, pose: int, sheet: Sheet = PARK_1) -> Shape:
    """A drawing does not say what fences it had, so in a shape that the sheet lacks they are plain."""
    shape = sheet.shape(drawing.face)
    return oriented(shape, pose, False) if shape.cells == drawing.cells else drawing.shape(pose)


def framed(face: int, shape: Shape, style: str, *content: Child, **attributes: Value) -> Markup:
    box = f"-8 -8 {shape.width * UNIT + 16} {shape.height * UNIT + 16}"
    return tag("svg", content, viewBox=box, class_=f"art face-{face} {style}", **attributes)


def in_enclosure(drawing: Drawing, sheet: Sheet, name: str) -> Markup:
    """`name` is an id that nothing else on the screen has."""
    dinosaur = tag("g", tag("g", page(drawing, drawing.first_pose, name), data_drawing=True), class_="dino")
    enclosure = bare_enclosure(fenced_shape(drawing, drawing.first_pose, sheet), dinosaur)
    return tag("g", enclosure, class_=f"enclosure face-{drawing.face}")


def drawing_picture(drawing: Drawing, sheet: Sheet, name: str, style: str = "", label: str = "") -> Markup:
    shape = drawing.shape(drawing.first_pose)
    return framed(drawing.face, shape, style, in_enclosure(drawing, sheet, name), **labelled(label))
