"""A park whose gates are being chosen."""

from markupsafe import Markup

from dinoland.pictures.geometry import middle
from dinoland.pictures.land import centre_stars, gate_arch, gate_path, lawn
from dinoland.pictures.marks import frames
from dinoland.pictures.markup import join, tag
from dinoland.rules.grid import gate_name
from dinoland.rules.sheet import Sheet
from dinoland.ui.gestures.gating import Gating


def gate_picking(sheet: Sheet, gating: Gating) -> Markup:
    spots = "".join(f"M{x} {y}h.1" for x, y in (middle(*gate, 50) for gate in sheet.grid.gates()))
    entrance, way_out = gating.entrance, gating.exit
    in_hand = way_out if gating.moving_exit else entrance
    return join(
        lawn(sheet.grid),
        centre_stars(sheet.centre),
        tag("path", class_="gate-spots", d=spots),
        (gate_path(entrance, True), gate_arch(entrance, True, data_entrance=gate_name(entrance))) if entrance else None,
        (gate_path(way_out, False), gate_arch(way_out, False, data_exit=gate_name(way_out))) if way_out else None,
        frames((in_hand.cell,), "wanted") if in_hand else None,
    )
