"""The searches behind the review: what can still be made of the first enclosures of somebody's park."""

from dinoland.advice.bitboard import Bitboard, bitboard_of
from dinoland.advice.ideas import Play
from dinoland.advice.kit import kit_of
from dinoland.advice.review import Find
from dinoland.advice.rival.play import play_on
from dinoland.advice.route.best import PATIENT, QUICK, is_crowded, search_route
from dinoland.advice.route.lanes import ceiling, lanes_of
from dinoland.advice.thinking import Thinking, between
from dinoland.match.referee import Rules
from dinoland.rules.park import Park

_ROUNDS_TRIED_IN_FULL = 2
_MOST_ENDINGS, _MOST_SEARCHES = 20_000, 500  # Only a large sheet has more.
_OPEN_SEARCH = 25  # crowded parks can be searched in the time that an open one takes


def _endings(park: Park, faces: tuple[int, ...], rules: Rules) -> Thinking[list[Bitboard] | None]:
    """Every way to build these and still open, or None if there are too many. A variant may end the building early."""
    kit, growing, ended = kit_of(park.sheet, rules), [bitboard_of(park)], []
    for face in faces:
        earlier, growing = growing, []
        for one in earlier:
            growing += map(one.with_piece, pieces := kit.safe(one, face))
            ended += [one] if not pieces and one.joined and rules.keeps_route(len(one.pieces) + 1) else []
            if len(growing) > _MOST_ENDINGS:
                return None
            yield 0
    return growing + ended


def _best_ending(park: Park, faces: tuple[int, ...], rules: Rules) -> Thinking[Find]:
    endings, ceilings = (yield from _endings(park, faces, rules)), []
    for ending in endings or ():
        lanes, placements = lanes_of(ending), tuple(piece.placement for piece in ending.pieces)
        ceilings.append((ceiling(ending, lanes), placements, 1 if is_crowded(lanes) else _OPEN_SEARCH))
        yield 0
    best, to_beat, proved, tried = None, -1, endings is not None, 0
    for most, placements, cost in sorted(ceilings, reverse=True):
        if most <= to_beat or tried >= _MOST_SEARCHES:
            proved = proved and most <= to_beat
            break
        ended, share = park._replace(placements=placements), tried / _MOST_SEARCHES
        found = yield from between(share, share, search_route(ended, budget=QUICK if faces else PATIENT))
        proved = proved and bool(found and found.exact)
        if found and found.score > to_beat:
            best, to_beat = Play(ended, found.route), found.score
        tried += cost
        yield share
    return Find(best, proved, knew_the_dice=len(faces) > 1)


def take_over(park: Park, to_come: tuple[int, ...], rules: Rules) -> Thinking[Find]:
    """In the last two rounds everything is tried. Before those, or if that is too much, the fair expert plays on."""
    tried = Find(None)
    if len(to_come) <= _ROUNDS_TRIED_IN_FULL:
        tried = yield from _best_ending(park, to_come, rules)
        if tried.proved or not to_come:
            return tried
    built, route = yield from play_on(park, to_come, "expert", rules)
    played = Find(Play(built, route) if route else None, by_expert=True)
    return max(played, tried, key=lambda find: find.play.score if find.play else -1)
