"""The enclosure in hand and the last hint are kept, so that a game opens again as it was left."""

from binascii import crc32
from typing import get_args

from dinoland.advice.hints import Tip, Why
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


def _step(game: Game, turn: Turn) -> str:
    return f"{_moment(game, turn)}-{crc32(repr(game.saved.trail).encode())}"


def keep_tip(game: Game, turn: Turn, tip: Tip) -> None:
    numbers = tip.points, *tip.cell, tip.turns, int(tip.mirrored)
    game.context.store.storage.cache("hint", " ".join([_step(game, turn), tip.why, *map(str, numbers)]))


def kept_tip(game: Game, turn: Turn) -> Tip | None:
    match game.context.store.storage.cached("hint").split(" "):
        case [step, word, *numbers] if (
            step == _step(game, turn) and len(numbers) == 5 and all(map(str.isdecimal, numbers))
        ):
            points, x, y, turns, mirrored = map(int, numbers)
            return next((Tip(why, points, (x, y), turns, bool(mirrored)) for why in get_args(Why) if why == word), None)
    return None
