"""The enclosure in hand is kept, so that it lies where it was left when its game is opened again."""

from binascii import crc32

from dinoland.match.plot import Turn
from dinoland.rules.park import Placement
from dinoland.ui.game.game import Game
from dinoland.ui.game.gestures.placing import Placing

_CACHE = "hand"


def _moment(game: Game, turn: Turn) -> str:
    park = game.match.plots[turn.owner].park
    return str(crc32(repr((game.setup.deal, turn.actor, park and (park.gates, park.placements))).encode()))


def keep_hand(game: Game, turn: Turn, placing: Placing) -> None:
    placement = placing.placement if placing.put_down else None
    numbers = (*placement.at, placement.turns, int(placement.mirrored)) if placement else ()
    game.context.store.cache(_CACHE, " ".join([_moment(game, turn), *map(str, numbers)]))


def kept_hand(game: Game, turn: Turn) -> Placing:
    placing = Placing(game.setup.sheet, game.match.face(turn.owner))
    moment, *words = (game.context.store.cached(_CACHE) or "").split(" ")
    if moment != _moment(game, turn) or len(words) != 4 or not all(word.isdecimal() for word in words):
        return placing
    x, y, turns, mirrored = map(int, words)
    return placing.put(Placement(placing.face, (x, y), turns % 4, bool(mirrored)))
