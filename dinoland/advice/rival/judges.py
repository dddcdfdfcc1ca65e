"""Ways to say at a glance how good an unfinished park is. Only the fitted judge's worth is an expected score."""

from collections.abc import Callable

from dinoland.advice.bitboard import Bitboard
from dinoland.advice.kit import Kit
from dinoland.advice.rival.outlook import POINT, Outlook
from dinoland.advice.rival.places import count_room, room_bucket
from dinoland.advice.route.lanes import Lanes, abreast, ceiling, lanes_of
from dinoland.rules.built_in import PARK_1
from dinoland.rules.sheet import Sheet

Judge = Callable[[Kit, Bitboard, Outlook], int]

# The rules of thumb count in hundredths of a point. These are by the bucket of the places that an enclosure has left.
_CRAMPED = (600, 330, 240, 160, 90, 40, 15, 0)
_SPOILING = (60, 35, 28, 20, 12, 6, 2, 0)
_DUE_WEIGHT = 3  # A face that may come before the sixth round is that much likelier to need its room.
_HUNDREDTH = POINT // 100


def _views(bitboard: Bitboard, lanes: Lanes) -> int:
    return 60 * ceiling(bitboard, lanes) - 25 * bitboard.points(abreast(bitboard, lanes))


def _open_edges(bitboard: Bitboard) -> int:
    """The pairs of empty neighbours. Tidy packing leaves the most."""
    empty = bitboard.empty
    return (empty & empty >> 1).bit_count() + (empty & empty >> bitboard.board.stride).bit_count()


def _crowding(kit: Kit, bitboard: Bitboard, lanes: Lanes, outlook: Outlook) -> tuple[int, int]:
    """The costs of having few places for what is to come, and of having few that spoil no view."""
    faces, due = outlook.possible(bitboard), outlook.due(bitboard)
    cramped = spoiling = 0
    for face, (safe, harmless) in zip(faces, count_room(kit, bitboard, lanes, faces), strict=True):
        weight = _DUE_WEIGHT if face in due else 1
        cramped += weight * _CRAMPED[room_bucket(safe)]
        spoiling += weight * _SPOILING[room_bucket(harmless)]
    return cramped, spoiling


def by_rule_of_thumb(kit: Kit, bitboard: Bitboard, outlook: Outlook) -> int:
    """Good fences in view, much of the park open to the route, and room for what is to come. It suits any sheet."""
    lanes = lanes_of(bitboard)
    worth = _views(bitboard, lanes) + 20 * lanes.reached.bit_count() + 75 * _open_edges(bitboard)
    worth -= sum(_crowding(kit, bitboard, lanes, outlook))
    if outlook.spied:
        turned = bitboard.turned_round()
        worth -= _views(turned, lanes_of(turned)) * 2 // 3
    return worth * _HUNDREDTH


def as_a_beginner(kit: Kit, bitboard: Bitboard, outlook: Outlook) -> int:
    """Packs enclosures tidily and turns good fences to the open, with half an eye on how a route will meet them."""
    lanes = lanes_of(bitboard)
    on_show = bitboard.points(sum(bitboard.empty << heading * bitboard.board.plane for heading in range(4)))
    cramped, _ = _crowding(kit, bitboard, lanes, outlook)
    return (50 * _open_edges(bitboard) + 30 * on_show + 7 * bitboard.points(lanes.looks) - cramped) * _HUNDREDTH


def by_network(kit: Kit, bitboard: Bitboard, outlook: Outlook) -> int:
    # The weights take a moment to load, and the lower levels never need them.
    from dinoland.advice.rival.network import network_for

    network = network_for(bitboard.board)
    if outlook.draw and outlook.spied:  # It was fitted for each, but not for both.
        return (network.worth(kit, bitboard, outlook) + 2 * network.worth(kit, bitboard, Outlook(spied=True))) // 3
    return network.worth(kit, bitboard, outlook)


def is_fitted(sheet: Sheet) -> bool:
    """Whether the network knows this sheet, under whatever names and with whatever gates."""
    shapes = [[species.shape for species in one.species] for one in (sheet, PARK_1)]
    return sheet.grid == PARK_1.grid and sheet.may_mirror and shapes[0] == shapes[1]


def best_judge(sheet: Sheet) -> Judge:
    return by_network if is_fitted(sheet) else by_rule_of_thumb
