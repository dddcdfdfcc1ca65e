"""The wishes: their small pictures, the landmark on the lawn, and the hearts."""

from functools import lru_cache

from markupsafe import Markup

from dinoland.pictures.geometry import middle, moved_to
from dinoland.pictures.markup import classes, join, tag
from dinoland.rules.grid import Cell
from dinoland.rules.park import Park
from dinoland.rules.route import Route
from dinoland.rules.wishes import Wish, is_granted

_THINGS = {"van": "van", "pond": "pond", "trees": "tree"}


def heart(*, full: bool) -> Markup:
    drawing = tag("use", href="#wish-heart")
    return tag("svg", drawing, viewBox="-12 -12 24 24", class_=classes("art heart", full=full), aria_hidden="true")


def wish_picture(kind: str, favourite: Markup) -> Markup:
    """`favourite` is the head of round 1's dinosaur."""
    if kind == "favourite":
        eye = tag("svg", tag("use", href="#wish-eye"), viewBox="-12 -12 24 24", aria_hidden="true")
        return tag("span", eye, favourite, class_="art wished favourite")
    return tag(
        "svg", tag("use", href=f"#wish-{kind}"), viewBox="-30 -22 60 44", class_="art wished", aria_hidden="true"
    )


def landmark_thing(kind: str, cell: Cell = (0, 0), *, covered: bool = False) -> Markup:
    """A pond that is built over becomes a dinosaur's drink."""
    name, size = ("drink", 0.8) if covered and kind == "pond" else (_THINGS[kind], 1.05)
    return tag("use", href=f"#landmark-{name}", transform=f"{moved_to(middle(cell))}scale({size})")


def landmarks(wish: Wish | None, park: Park) -> Markup:
    """For over the enclosures of a still picture."""
    if not wish:
        return Markup()
    shown = (cell for cell in wish.cells if wish.kind == "pond" or cell in park.layout.empty)
    return join(landmark_thing(wish.kind, cell, covered=cell not in park.layout.empty) for cell in shown)


@lru_cache(maxsize=128)
def cheered_at(wish: Wish, park: Park, route: Route) -> Cell | None:
    """Where a route grants a wish, if it does."""
    if not is_granted(wish, park, route):
        return None
    return wish.cells[0] if wish.cells else cheered_at(wish, park, route[:-1]) or route[-1]
