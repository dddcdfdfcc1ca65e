"""Drawings to test with."""

from random import Random

from dinoland.records.codes.drawing_code import share_used
from dinoland.records.drawing import CRAYONS, Drawing, Mark
from dinoland.rules.built_in import PARK_1


def full_drawing(face, name=""):
    """Scribbled on until no more will fit."""
    chance, drawing = Random(face), Drawing(face, PARK_1.shape(face).cells, name)
    while True:
        x, y = (100 * place + 50 for place in chance.choice(drawing.cells))
        points = tuple((x + chance.randrange(-45, 45), y + chance.randrange(-45, 45)) for _ in range(18))
        more = drawing.with_page(0, (*drawing.pages[0], Mark(chance.choice(CRAYONS), chance.random() < 0.5, points)))
        if share_used(more) > 1:
            return drawing
        drawing = more
