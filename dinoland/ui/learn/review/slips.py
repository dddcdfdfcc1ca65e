"""An earlier round, which the review names only for a harm that can be seen."""

from markupsafe import Markup

from dinoland.advice.hints import places
from dinoland.advice.review import Slip
from dinoland.match.referee import BASE_GAME
from dinoland.pictures.board import layers, picture
from dinoland.pictures.enclosure import enclosure_picture
from dinoland.pictures.marks import faults, glow, halo
from dinoland.pictures.scenery import Scenery
from dinoland.rules.park import Park
from dinoland.words.names import species_name
from dinoland.words.spoken import describe_park
from dinoland.words.voice import Voice


def slip_words(say: Voice, park: Park, slip: Slip, *, instead: bool) -> str:
    name = species_name(say, park.sheet, slip.face)
    return say(f"spared.{slip.harm}", name=name) if instead else say(f"harm.{slip.harm}", name=name)


def slip_picture(say: Voice, park: Park, slip: Slip, scenery: Scenery, *, instead: bool) -> Markup:
    """An enclosure that was left no room is shown, faintly, in a place that the other placement leaves it."""
    before = park._replace(placements=park.placements[: slip.built])
    placement = slip.instead if instead else park.placements[slip.built]
    after, marks = before.with_placement(placement), Markup()
    if slip.harm == "no-room":
        room = places(before.with_placement(slip.instead), slip.face, BASE_GAME)[0]
        marks = enclosure_picture(park.sheet, room, "ghost", scenery)
    elif not instead:
        broken = tuple(edge for edge in after.layout.broken if edge not in before.layout.broken)
        marks = glow(broken, "careful") if slip.harm == "ruined" else faults(tuple(gate.cell for gate in park.gates))
    ground = layers(after, halo(park.sheet, placement), scenery=scenery)
    return picture(park.sheet.grid, ground, marks, label=describe_park(say, after, ()))
