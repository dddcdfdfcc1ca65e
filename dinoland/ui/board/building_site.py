"""The board during a round of building, layer by layer."""

from collections.abc import Sequence

from dinoland.advice.reach import spare_lawn
from dinoland.advice.room import Room, could_be_covered
from dinoland.pictures.enclosure import enclosure_picture
from dinoland.pictures.land import centre_stars
from dinoland.pictures.layers import (
    layer,
    live_cheers,
    live_enclosures,
    live_ground,
    live_halo,
    live_held,
    live_landmark,
    live_waiting,
    live_walk,
)
from dinoland.pictures.marks import faults, frames, glow, grip, rubble
from dinoland.pictures.markup import Child, classes, tag
from dinoland.pictures.path import building_plots, eyes
from dinoland.pictures.route import route_picture
from dinoland.pictures.scenery import Scenery
from dinoland.rules.grid import Cell, Edge
from dinoland.rules.park import Placement, enclosure
from dinoland.ui.board.gestures.hand import Hand
from dinoland.ui.board.path_marks import dead_end_marks, hand_marks, what_was_lost
from dinoland.ui.board.preview import fault_marks


def _warnings(hand: Hand, hinted: Placement | None) -> Child:
    built, preview = hand.built, hand.preview
    left_behind = enclosure(built.sheet, hinted).cells if hinted and hinted != hand.placing.placement else ()
    blockage = tuple(cell for cell in hand.path if cell in hand.cells) or tuple(gate.cell for gate in built.gates)
    return (
        rubble(tuple(built.layout.broken)),
        frames(tuple(sorted(left_behind)), "open"),
        glow(preview.breaks, "careful"),
        faults(blockage) if preview.cuts_off else None,
        fault_marks(preview.fault) if preview.fault else None,
    )


def building_site(
    hand: Hand,
    scenery: Scenery,
    lookouts: Sequence[Edge],
    later: tuple[int, ...],
    *,
    hinted: Placement | None,
    room: Room | None,
    under_mouse: Cell | None,
) -> Child:
    """`later` are the faces still to be built. `room` is that of a dinosaur that the player has asked about."""
    built, preview, placement, path, bending = hand.built, hand.preview, hand.placing.placement, hand.path, hand.bending
    sheet, park, landmark = built.sheet, preview.park, scenery.landmark
    is_wrong, stars = preview.fault or preview.cuts_off, sheet.centre if not park.placements else ()
    ruined = len(built.placements) in preview.ruins
    style = classes(illegal=preview.fault, ruined=ruined, hovering=hand.placing.hovering, yielding=under_mouse)
    spare = spare_lawn(park) if path else frozenset()
    lost_way, lost_points = what_was_lost((built, hand.resting), (park, path))
    under = (
        building_plots(spare, could_be_covered(built, hand.cells, later, hand.rules) if spare else spare),
        tag("g", frames(tuple(sorted(room.cells)), f"room {room.fit}") if room else None),
        lost_way,
        route_picture(park, path, hook=True),
        tag("g", centre_stars(stars)),
    )
    held_at = bending.finger if bending and bending.finger and bending.finger in path else under_mouse
    over = (
        lost_points,
        eyes(tuple(lookouts), stars + (landmark.cells if landmark else ())),
        enclosure_picture(sheet, room.example, "ghost example", scenery) if room and room.example else None,
        _warnings(hand, hinted),
        hand_marks(bending, shows_steps=hand.leading) if bending else dead_end_marks(hand.dead_end),
        grip(held_at) if held_at and not hand.leading else None,
    )
    return (
        live_ground(built, scenery, hooks=True),
        layer(sheet.grid, "under", under),
        live_landmark(landmark, built, hand.cells.intersection(landmark.cells) if landmark else frozenset()),
        live_halo(sheet, placement, classes(illegal=is_wrong, careful=preview.ruins, yielding=under_mouse)),
        live_enclosures(built, scenery, hooks=True, doomed=preview.ruins, welcomed=True),
        live_held(sheet, placement, style, scenery),
        layer(sheet.grid, "over", over),
        live_waiting(built, away=hand.leading) if path else None,
        live_walk(park, path, bending.led if bending and hand.leading and not bending.backwards else ()),
        live_cheers(tuple(wish for wish in scenery.wishes if wish.kind == "van"), park, path),
    )
