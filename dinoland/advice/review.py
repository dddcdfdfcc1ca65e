"""What a finished game had in it. Each claim comes with the moves that prove it, and nothing is estimated."""

from typing import Literal, NamedTuple

from dinoland.advice.bitboard import Bitboard, bitboard_of
from dinoland.advice.ideas import Play
from dinoland.advice.kit import Kit, kit_of
from dinoland.advice.route.best import PATIENT, QUICK, is_crowded, search_route
from dinoland.advice.route.lanes import ceiling, lanes_of
from dinoland.advice.thinking import Thinking, between
from dinoland.match.referee import Rules
from dinoland.rules.park import Park, Placement
from dinoland.rules.sheet import ROUNDS

Harm = Literal["cut-off", "no-room", "ruined"]

_ROUNDS_BACK = 2
_MOST_ENDINGS, _MOST_SEARCHES = 20_000, 500  # Only a large sheet has more.
_OPEN_SEARCH = 25  # crowded parks can be searched in the time that an open one takes


class Find(NamedTuple):
    """A way to score more, from the player's own first `built` enclosures and with the dice as they fell."""

    built: int
    play: Play


class Slip(NamedTuple):
    """An earlier placement that did harm, and another that would not have."""

    built: int  # before it
    harm: Harm
    face: int  # the one that was ruined, or left no room
    instead: Placement


class Review(NamedTuple):
    finds: tuple[Find, ...]  # each goes further back than the last, and scores more
    slips: tuple[Slip, ...]
    thorough: bool  # whether every way was tried


def _endings(kit: Kit, bitboard: Bitboard, faces: tuple[int, ...]) -> Thinking[list[Bitboard] | None]:
    """Every safe way to build these, or None if there are too many."""
    endings = [bitboard]
    for face in faces:
        earlier, endings = endings, []
        for one in earlier:
            endings += map(one.with_piece, kit.safe(one, face))
            if len(endings) > _MOST_ENDINGS:
                return None
            yield 0
    return endings


def _best_ending(kit: Kit, park: Park, faces: tuple[int, ...], to_beat: int) -> Thinking[tuple[Play | None, bool]]:
    """The best that scores more than `to_beat`, if any does, and whether that is sure."""
    endings, best, ceilings = (yield from _endings(kit, bitboard_of(park), faces)), None, []
    for ending in endings or ():
        lanes, placements = lanes_of(ending), tuple(piece.placement for piece in ending.pieces)
        ceilings.append((ceiling(ending, lanes), placements, 1 if is_crowded(lanes) else _OPEN_SEARCH))
        yield 0
    thorough, tried = endings is not None, 0
    for most, placements, cost in sorted(ceilings, reverse=True):
        if most <= to_beat or tried >= _MOST_SEARCHES:
            return best, thorough and most <= to_beat
        ended, share = park._replace(placements=placements), tried / _MOST_SEARCHES
        found = yield from between(share, share, search_route(ended, budget=QUICK if faces else PATIENT))
        thorough = thorough and bool(found and found.exact)
        if found and found.score > to_beat:
            best, to_beat = Play(ended, found.route), found.score
        tried += cost
        yield share
    return best, thorough


def _ruined(bitboard: Bitboard) -> list[int]:
    """Their faces."""
    scoring = bitboard.solid | bitboard.dashed | bitboard.wavy
    return [one.placement.face for one in bitboard.pieces if not scoring & (one.solid | one.dashed | one.wavy)]


def _slip(kit: Kit, park: Park, built: int, stranded: int | None) -> Slip | None:
    before, after = (bitboard_of(park._replace(placements=park.placements[:count])) for count in (built, built + 1))
    face = park.placements[built].face
    others = [before.with_piece(piece) for piece in kit.safe(before, face)]
    harms: list[tuple[Harm, int, list[Bitboard]]] = []
    if not after.joined:
        harms.append(("cut-off", face, others))
    elif stranded and not kit.safe(after, stranded):
        harms.append(("no-room", stranded, [one for one in others if kit.safe(one, stranded)]))
    for victim in {*_ruined(after)} - {*_ruined(before)}:
        harms.append(("ruined", victim, [one for one in others if _ruined(one) == _ruined(before)]))
    for harm, victim, harmless in harms:
        if harmless:
            instead = max(harmless, key=lambda one: (-len(_ruined(one)), ceiling(one, lanes_of(one))))
            return Slip(built, harm, victim, instead.pieces[-1].placement)
    return None


def review(own: Play, faces: tuple[int, ...], rules: Rules, stranded: int | None = None) -> Thinking[Review]:
    """`stranded` is the face that had no safe place. With a spy, another park is not better for its walk alone."""
    park, kit, finds, thorough = own.park, kit_of(own.park.sheet, rules), list[Find](), True
    to_beat, last = own.score if own.route else -1, len(park.placements)
    earliest = ROUNDS - (0 if rules.walked_back else _ROUNDS_BACK)
    for built in range(last if own.route else last - 1, min(earliest, last if own.route else ROUNDS) - 1, -1):
        start = park._replace(placements=park.placements[:built])
        rest = () if own.route and built == last else faces[built:]
        better, sure = yield from _best_ending(kit, start, rest, to_beat)
        thorough = thorough and sure
        if better:
            finds.append(Find(built, better))
            to_beat = better.score
    slips = []
    for built in range(rules.inherited, min([last, *(find.built for find in finds)])):
        slips.append(_slip(kit, park, built, stranded))
        yield 1
    return Review(tuple(finds), tuple(filter(None, reversed(slips))), thorough)
