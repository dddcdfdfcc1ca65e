"""From an address to a game."""

from datetime import UTC, timedelta

from dinoland.match.merging import same_game
from dinoland.match.record import OPEN_SEAT, Record, Setup
from dinoland.match.replay import replay
from dinoland.records.codes.links import read_address, read_record, read_setup, read_sheet_parameter, seed_address
from dinoland.records.stored.inbox import is_match, receive_match, receive_result
from dinoland.records.stored.saved import GUEST, Saved
from dinoland.records.stored.store import FRIENDS, GAMES
from dinoland.records.stored.tries import tries_of
from dinoland.rules.refusal import Refusal
from dinoland.rules.seed import seed_date
from dinoland.rules.sheet import Sheet
from dinoland.ui.context import Context
from dinoland.ui.game.game import Game, game_address
from dinoland.ui.screen import Parameters
from dinoland.words.names import seat_name

GAME_PARAMETERS = {"seed", "r", "sheet", "game"}
_EARLIEST_ZONE = timedelta(hours=14)  # Kiritimati, where each date begins


def open_game(context: Context, parameters: Parameters) -> Game:
    """Raises `Refusal` if the address can't be opened."""
    game = _find(context, parameters)
    for shelf in FRIENDS, GAMES:
        for refusal in context.store.shelf(game.setup, shelf).unread.values():
            context.notify(refusal)
    home = _home(game, parameters, context.visit.address)
    means_today = not home or read_address(home).keys() & GAME_PARAMETERS == {"sheet"}
    context.set_address(home, pin=(game.setup.seed or "") if means_today else "")
    return game


def _home(game: Game, parameters: Parameters, address: str) -> str:
    """The fragment for a game. A query would cling to every later screen, and a match link goes stale."""
    if game.key and is_match(game.record):
        return game_address(game.key)
    if not parameters.keys() & GAME_PARAMETERS:
        return ""
    if read_address(fragment := "#" + address.partition("#")[2]).keys() & GAME_PARAMETERS:
        return fragment
    return seed_address(game.setup.seed or "", game.setup.sheet, game.setup.variants)


def _find(context: Context, parameters: Parameters) -> Game:
    if "r" in parameters:
        return _receive(context, read_record(parameters))
    if "game" in parameters:
        key = f"{GAMES}:{parameters['game']}"
        return Game(context, allowed(context, context.store.load(key)), key)
    if "seed" in parameters:
        return Game.first_try(context, begun(context, read_setup(parameters)))
    return _daily(context, context.visit.entry.pin, read_sheet_parameter(parameters))


def _daily(context: Context, pinned: str, sheet: Sheet) -> Game:
    """Today's, unless this tab was in the middle of an earlier day's when it reloaded."""
    if seed_date(pinned) and not is_to_come(context, pinned):
        game = Game.first_try(context, Setup(pinned, sheet))
        if game.key and not game.match.over:
            return game
    return Game.first_try(context, Setup(context.today.isoformat(), sheet))


def is_to_come(context: Context, seed: str | None) -> bool:
    """Whether it is a date that has not yet begun anywhere on Earth."""
    day = seed_date(seed or "")
    return bool(day and day > (context.device.now().astimezone(UTC) + _EARLIEST_ZONE).date())


def begun(context: Context, setup: Setup) -> Setup:
    if is_to_come(context, setup.seed):
        raise Refusal("not-yet", seed=setup.seed, today=context.today.isoformat())
    return setup


def has_finished(context: Context, setup: Setup) -> bool:
    store = context.store
    return any(replay(one.saved.record).over for one in tries_of(store.shelf(setup).games, store.roster, store.player))


def allowed(context: Context, saved: Saved) -> Saved:
    """`saved`, unless it is another player's that would give the deal away, or in which it is their move."""
    store, owners = context.store, context.store.roster.owners(saved)
    if store.player in owners.values() or not owners or GUEST in saved.by:
        return saved
    if replay(saved.record).over and has_finished(context, saved.record.setup):
        return saved
    raise Refusal("not-your-game")


def _receive(context: Context, record: Record) -> Game:
    store, setup = context.store, begun(context, record.setup)
    if is_match(record):
        return _receive_match(context, record)
    try:
        receive_result(store, record, context.today)
    except Refusal as refusal:  # The deal can be played even if this result can't join its table.
        context.notify(refusal)
    copies = {key: one for key, one in store.shelf(setup).games.items() if same_game(one.record, record)}
    known = {
        key: one for key, one in copies.items() if not one.removed and replay(one.record).plots == replay(record).plots
    }
    for key, saved in known.items():
        if store.player in store.roster.owners(saved).values():
            return Game(context, saved, key)
    game = Game.first_try(context, setup)
    game.received = None if known or not replay(record).over else record
    return game


def _receive_match(context: Context, record: Record) -> Game:
    key, saved = receive_match(context.store, record, context.today)
    if key and sum(len(seat.moves) for seat in saved.record.seats) > sum(len(seat.moves) for seat in record.seats):
        context.notify(context.say("game.old-link"))
    elif key and record.seats[saved.mine[0]].id == OPEN_SEAT:
        context.notify(_challenge(context, record))
    game = Game(context, saved, key)
    game.received = None if key else saved.record
    return game


def _challenge(context: Context, invitation: Record) -> str:
    """For whoever opens an invitation, and may never have met its variants."""
    say = context.say
    rules = (say(f"variant.{name}.note") for name in sorted(invitation.setup.variants))
    return say.sentences(say("game.invitation-text", sender=seat_name(say, invitation.seats[0])), *rules)
