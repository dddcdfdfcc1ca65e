"""From an address to a game."""

from dinoland.match.daily import is_to_come
from dinoland.match.merging import same_game
from dinoland.match.record import OPEN_SEAT, Record, Setup
from dinoland.match.replay import replay
from dinoland.match.standings import rank, results
from dinoland.records.codes.links import read_address, read_setup, read_sheet_parameter, seed_address
from dinoland.records.stored.deals import as_known, own_tries
from dinoland.records.stored.saved import Saved
from dinoland.records.stored.store import game_key
from dinoland.rules.refusal import Refusal
from dinoland.rules.seed import seed_date
from dinoland.rules.sheet import Sheet
from dinoland.ui.core.context import Context
from dinoland.ui.core.screen import Parameters
from dinoland.ui.game.game import Game, game_address
from dinoland.ui.game.inviting import JUST_INVITED
from dinoland.ui.game.taking_in import Arrival, begun
from dinoland.words.names import seat_name

GAME_PARAMETERS = {"seed", "r", "sheet", "game"}


def open_game(context: Context, parameters: Parameters, arrival: Arrival | None) -> Game:
    """Raises `Refusal` if the address can't be opened."""
    game = _arrived(context, arrival) if arrival else _find(context, parameters)
    for refusal in context.store.unread(game.setup):
        context.notify(refusal)
    home = _home(game, parameters, context.visit.address.removesuffix(JUST_INVITED))
    means_today = not home or read_address(home).keys() & GAME_PARAMETERS == {"sheet"}
    context.set_address(home, day=(game.setup.seed or "") if means_today else "")
    return game


def _home(game: Game, parameters: Parameters, address: str) -> str:
    """The fragment for a game. A query would cling to every later screen, and a match link goes stale."""
    if game.key and game.record.is_match:
        return game_address(game.key)
    if not parameters.keys() & GAME_PARAMETERS:
        return ""
    if read_address(fragment := "#" + address.partition("#")[2]).keys() & GAME_PARAMETERS:
        return fragment
    return seed_address(game.setup.seed or "", game.setup.sheet, game.setup.variants)


def _find(context: Context, parameters: Parameters) -> Game:
    if "game" in parameters:
        key = game_key(parameters["game"])
        return Game(context, allowed(context, context.store.load(key)), key)
    if "seed" in parameters:
        return Game.first_try(context, begun(context, read_setup(parameters)))
    return _daily(context, context.visit.entry.day, read_sheet_parameter(parameters))


def _daily(context: Context, shown_before: str, sheet: Sheet) -> Game:
    """Today's, unless this tab was in the middle of an earlier day's when it reloaded."""
    if seed_date(shown_before) and not is_to_come(Setup(shown_before), context.device.now()):
        game = Game.first_try(context, Setup(shown_before, sheet))
        if game.key and not game.match.over:
            return game
    return Game.first_try(context, Setup(context.today.isoformat(), sheet))


def has_finished(context: Context, setup: Setup) -> bool:
    store = context.store
    return any(one.result for one in own_tries(store.shelf(setup).games, store.people, store.player))


def allowed(context: Context, saved: Saved) -> Saved:
    """`saved`, unless it is another player's that would give the deal away, or in which it is their move."""
    store, players = context.store, context.store.people.players_in(saved)
    if store.player in players.values() or len(players) < len(saved.mine) - len(saved.erased):
        return saved
    if replay(saved.record).over and has_finished(context, saved.record.setup):
        return saved
    raise Refusal("not-your-game")


def _arrived(context: Context, arrival: Arrival) -> Game:
    store, record, setup, first = context.store, arrival.record, arrival.record.setup, arrival.answered
    if arrival.match:
        return _arrived_match(context, record, arrival.match, arrival.key)
    if not any(seat.moves for seat in record.seats):
        return Game.first_try(context, setup)
    copies = {key: one for key, one in store.shelf(setup).games.items() if same_game(one.record, record)}
    known = {
        key: one for key, one in copies.items() if not one.removed and replay(one.record).plots == replay(record).plots
    }
    for key, saved in known.items():
        if store.player in store.people.players_in(saved).values():
            return Game(context, saved, key)
    game = Game.first_try(context, setup)
    taken = any(store.people.players_in(saved) or not saved.claimed for saved in known.values())
    game.received = None if taken or not replay(record).over else record
    game.sender = next((one.key for _, one in rank(results(record)) if not one.seat.rival), "")
    own = {one.key for one in results(game.record)}
    game.is_answered = bool(first and own.intersection(one.key for one in results(first)))
    return game


def _arrived_match(context: Context, record: Record, saved: Saved, key: str | None) -> Game:
    game = Game(context, allowed(context, saved) if key else saved, key)
    if key and sum(len(seat.moves) for seat in saved.record.seats) > sum(len(seat.moves) for seat in record.seats):
        context.notify(context.say("game.old-link"))
    elif key and record.seats[saved.mine[0]].id == OPEN_SEAT:
        context.notify(_challenge(context, as_known(saved, context.store.people)))
    game.received = None if key else saved.record
    return game


def _challenge(context: Context, invitation: Record) -> str:
    """For whoever opens an invitation, and may never have met its variants."""
    say = context.say
    rules = (say(f"variant.{name}.note") for name in sorted(invitation.setup.variants))
    return say.sentences(say("game.invitation-text", sender=seat_name(say, invitation.seats[0])), *rules)
