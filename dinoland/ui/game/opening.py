"""From an address to a game."""

from datetime import UTC, timedelta

from dinoland.match.record import OPEN_SEAT, Record, Setup
from dinoland.records.codes.links import read_address, read_record, read_setup, read_sheet_parameter, seed_address
from dinoland.records.stored.inbox import is_match, receive_match, receive_result, restore
from dinoland.records.stored.store import GAMES
from dinoland.rules.refusal import Refusal
from dinoland.rules.seed import seed_date
from dinoland.ui.context import Context
from dinoland.ui.game.game import Game, game_address
from dinoland.ui.screen import Parameters
from dinoland.words.names import seat_name

_GAME_PARAMETERS = {"seed", "r", "sheet", "game"}
_EARLIEST_ZONE = timedelta(hours=14)  # Kiritimati, where each date begins


def open_game(context: Context, parameters: Parameters) -> Game:
    """Raises `Refusal` if the address can't be opened."""
    game = _find(context, parameters)
    for refusal in context.store.shelf(game.setup).unread.values():
        context.notify(refusal)
    home = _home(game, parameters, context.visit.address)
    context.set_address(home, pin="" if home else game.setup.seed or "")
    return game


def _home(game: Game, parameters: Parameters, address: str) -> str:
    """The fragment for a game. A query would cling to every later screen, and a match link goes stale."""
    if game.key and is_match(game.record):
        return game_address(game.key)
    if not parameters.keys() & _GAME_PARAMETERS:
        return ""
    if read_address(fragment := "#" + address.partition("#")[2]).keys() & _GAME_PARAMETERS:
        return fragment
    return seed_address(game.setup.seed or "", game.setup.sheet, game.setup.variants)


def _find(context: Context, parameters: Parameters) -> Game:
    if "r" in parameters:
        return _receive(context, read_record(parameters))
    if "game" in parameters:
        key = f"{GAMES}:{parameters['game']}"
        return Game(context, context.store.load(key), key)
    if "seed" in parameters:
        return Game.first_try(context, begun(context, read_setup(parameters)))
    if "sheet" in parameters:
        return Game.first_try(context, Setup(context.today.isoformat(), read_sheet_parameter(parameters)))
    return _daily(context, context.visit.entry.pin)


def _daily(context: Context, pinned: str) -> Game:
    """Today's, unless this tab was in the middle of an earlier day's when it reloaded."""
    if seed_date(pinned):
        game = Game.first_try(context, Setup(pinned))
        if game.key and not game.match.over:
            return game
    return Game.first_try(context, Setup(context.today.isoformat()))


def begun(context: Context, setup: Setup) -> Setup:
    """`setup`, unless its seed is a date that has not yet begun anywhere on Earth."""
    day = seed_date(setup.seed or "")
    if day and day > (context.device.now().astimezone(UTC) + _EARLIEST_ZONE).date():
        raise Refusal("not-yet", seed=setup.seed)
    return setup


def _receive(context: Context, record: Record) -> Game:
    store, setup = context.store, begun(context, record.setup)
    if not is_match(record):
        try:
            receive_result(store, record, context.today)
        except Refusal as refusal:  # The deal can be played even if this result can't join its table.
            context.notify(refusal)
        own = store.find(record)
        game = Game(context, own, store.keep(own)) if own else Game.first_try(context, setup)
        game.received = None if own else record
        return game
    saved = receive_match(store, record, context.today)
    if not saved.mine:
        return Game(context, saved, None)
    if sum(len(seat.moves) for seat in saved.record.seats) > sum(len(seat.moves) for seat in record.seats):
        context.notify(context.say("game.old-link"))
    elif record.seats[saved.mine[0]].id == OPEN_SEAT:
        context.notify(_challenge(context, record))
    store.keep_identity()
    return Game(context, saved, store.keep(saved))


def _challenge(context: Context, invitation: Record) -> str:
    """For whoever opens an invitation, and may never have met its variants."""
    say = context.say
    rules = (say(f"variant.{name}.note") for name in sorted(invitation.setup.variants))
    return say.sentences(say("game.invitation-text", sender=seat_name(say, invitation.seats[0])), *rules)


def restore_received(game: Game) -> None:
    """The result in the link is this player's own, from another browser. They take its name and id too."""
    context, record = game.context, game.received
    if record:
        seat = record.seats[0]
        context.store.profile = context.store.profile._replace(id=seat.id, name=seat.name, welcomed=True)
        context.go(game_address(restore(context.store, record, context.today)), replace=True)
        context.flash(context.say("game.restored"))
