"""The enclosure in hand is kept, so that it lies where it was left when its game is opened again."""

from binascii import crc32

from dinoland.match.plot import Turn
from dinoland.rules.park import Placement
from dinoland.ui.game.game import Game
from dinoland.ui.play.gestures.placing import Placing

_CACHE = "hands"
_KEPT = 12


def _moment(game: Game, turn: Turn) -> str:
    park = game.match.plots[turn.owner].park
    facts = game.setup.deal, turn.actor, park and (park.gates, park.placements), game.key and game.record.id
    # The first player's id is not settled until they are stored.
    people = game.context.store.people
    return str(crc32(repr((facts, people.players.index(people.current))).encode()))


def keep_hand(game: Game, turn: Turn, placing: Placing) -> None:
    storage, moment = game.context.store.storage, _moment(game, turn)
    numbers = placing.turns, int(placing.mirrored), *(placing.placement.at if placing.placement else ())
    others = [line for line in storage.cached(_CACHE).splitlines() if not line.startswith(f"{moment} ")]
    storage.cache(_CACHE, "\n".join([" ".join([moment, *map(str, numbers)]), *others][:_KEPT]))


def kept_hand(game: Game, turn: Turn) -> Placing:
    placing, moment = Placing(game.setup.sheet, game.match.face(turn.owner)), _moment(game, turn)
    for first, *words in (line.split(" ") for line in game.context.store.storage.cached(_CACHE).splitlines()):
        if first == moment and len(words) in (2, 4) and all(word.isdecimal() for word in words):
            turns, mirrored, *at = map(int, words)
            placing = placing._replace(turns=turns % 4, mirrored=bool(mirrored))
            return (
                placing.put(Placement(placing.face, (at[0], at[1]), placing.turns, placing.mirrored)) if at else placing
            )
    return placing
