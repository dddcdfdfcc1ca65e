"""From an address to a screen."""

from collections.abc import Mapping
from datetime import UTC, timedelta
from importlib import import_module

from dinoland.match.record import OPEN_SEAT, Record, Setup
from dinoland.records.inbox import is_match, receive_match, receive_result
from dinoland.records.links import read_address, read_record, read_setup, read_sheet_parameter, seed_address
from dinoland.records.store import GAMES
from dinoland.rules.refusal import Refusal
from dinoland.rules.seed import seed_date
from dinoland.ui.context import Context
from dinoland.ui.effects import Go
from dinoland.ui.events import Opened
from dinoland.ui.play.game import Game, game_address
from dinoland.ui.play.table_top import TableTop
from dinoland.ui.screen import Screen
from dinoland.words import playing
from dinoland.words.refusals import explain

# `#history` opens `screens.history`, by its `open_screen(context, parameters)`. None is imported before then.
SCREENS = ("menu", "how", "keys", "learn", "together", "games", "paste", "history", "review", "print", "room", "edit")

_GAME_PARAMETERS = {"seed", "r", "sheet", "game"}
_EARLIEST_ZONE = timedelta(hours=14)  # Kiritimati, where each date begins


def open_address(context: Context, opened: Opened) -> Screen:
    """Raises `Refusal` if the address can't be opened."""
    parameters = read_address(opened.address)
    for name in SCREENS:
        if parameters.get(name) == "" or (name == "review" and name in parameters):
            screen: Screen = import_module(f"dinoland.ui.screens.{name}").open_screen(context, parameters)
            return screen
    game = _open_game(context, parameters, opened.pinned)
    _report_unread(context, game.setup)
    context.home = _home(game, parameters, opened.address)
    if context.home and not opened.address.endswith(context.home):
        context.do(Go(context.home, replace=True))
    return TableTop(game)


def _home(game: Game, parameters: Mapping[str, str], address: str) -> str:
    """The fragment for a game. A query would cling to every later screen, and a match link goes stale."""
    if game.key and is_match(game.record):
        return game_address(game.key)
    if not parameters.keys() & _GAME_PARAMETERS:
        return ""
    if read_address(fragment := "#" + address.partition("#")[2]).keys() & _GAME_PARAMETERS:
        return fragment
    return seed_address(game.setup.seed or "", game.setup.sheet, game.setup.variants)


def _open_game(context: Context, parameters: Mapping[str, str], pinned: str) -> Game:
    if "r" in parameters:
        return _receive(context, read_record(parameters))
    if "game" in parameters:
        key = f"{GAMES}:{parameters['game']}"
        return Game(context, context.store.load(key), key)
    if "seed" in parameters:
        return Game.first_try(context, begun(context, read_setup(parameters)))
    if "sheet" in parameters:
        return Game.first_try(context, Setup(context.today.isoformat(), read_sheet_parameter(parameters)))
    return _daily(context, pinned)


def _daily(context: Context, pinned: str) -> Game:
    """Today's, unless this tab was in the middle of an earlier day's when it reloaded."""
    if seed_date(pinned):
        game = Game.first_try(context, Setup(pinned))
        if game.key and not game.match.over:
            return game
    seed = context.today.isoformat()
    context.do(Go("", replace=True, pin=seed))
    return Game.first_try(context, Setup(seed))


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
            context.notify(explain(context.say, refusal))
        own = store.find(record)
        game = Game(context, own, store.keep(own)) if own else Game.first_try(context, setup)
        game.received = None if own else record
        return game
    saved = receive_match(store, record, context.today)
    if not saved.mine:
        return Game(context, saved, None)
    if sum(len(seat.moves) for seat in saved.record.seats) > sum(len(seat.moves) for seat in record.seats):
        context.notify(context.say(playing.OLD_LINK))
    elif record.seats[saved.mine[0]].id == OPEN_SEAT:
        context.notify(playing.challenge(context.say, record))
    store.keep_identity()
    return Game(context, saved, store.keep(saved))


def _report_unread(context: Context, setup: Setup) -> None:
    for key in context.store.shelf(setup).unread:
        try:
            context.store.load(key)
        except Refusal as refusal:
            context.notify(explain(context.say, refusal))
