"""What no visitor could reach any more, however the park is finished. It takes no search."""

from functools import lru_cache

from dinoland.advice.bitboard import bitboard_of, cells_in, look_index
from dinoland.advice.route.lanes import lanes_of, usable_cells
from dinoland.rules.grid import Cell, Edge
from dinoland.rules.park import Park, facing
from dinoland.rules.route import points_ahead
from dinoland.rules.sheet import ROUNDS
from dinoland.rules.wishes import FENCE_WISHED, Wish


@lru_cache(maxsize=8)
def spare_lawn(park: Park) -> frozenset[Cell]:
    """The empty cells that no route could use."""
    bitboard = bitboard_of(park)
    usable = usable_cells(bitboard, lanes_of(bitboard)) if bitboard.joined else 0
    return cells_in(park.sheet.grid, bitboard.empty & ~usable)


def fences_in_view(park: Park) -> list[Edge]:
    """No visitor could score any other."""
    looks, grid, empty = lanes_of(bitboard_of(park)).looks, park.sheet.grid, park.layout.empty
    return [
        edge
        for edge in park.layout.fences
        if (look := facing(edge))[0] in empty and looks >> look_index(grid, *look) & 1 and points_ahead(park, *look)
    ]


@lru_cache(maxsize=16)
def is_out_of_reach(wish: Wish, park: Park) -> bool:
    """Whether it is already sure that no walk will grant a wish."""
    layout, to_build = park.layout, ROUNDS - len(park.placements)

    def seen() -> list[int]:
        return [layout.owners[cell] for cell, _ in fences_in_view(park)]

    match wish.kind:
        case "van":
            return wish.cells[0] not in layout.empty - spare_lawn(park)
        case "trees":
            return not layout.empty.issuperset(wish.cells)
        case "pond":
            owner = layout.owners.get(wish.cells[0])
            return not to_build if owner is None else owner not in seen()
        case "many":
            return len(set(seen())) + to_build < wish.needed
        case "long":
            return len(layout.empty - spare_lawn(park)) < wish.needed
        case "favourite" if not to_build:
            return sum(park.placements[owner].face == park.placements[0].face for owner in seen()) < wish.needed
        case "roars" | "gentle" if not to_build:
            return sum(layout.fences[edge] == FENCE_WISHED[wish.kind] for edge in fences_in_view(park)) < wish.needed
    return False
