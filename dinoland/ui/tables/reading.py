"""Taking in a link's games, and reading the tables of deals, a slice at a time."""

from collections.abc import Iterable, Iterator

from dinoland.match.record import Record, Setup
from dinoland.match.standings import Result
from dinoland.records.stored.inbox import Inboxes, deal_table
from dinoland.records.stored.store import FRIENDS, GAMES, read_shelf
from dinoland.rules.refusal import Refusal
from dinoland.ui.context import Context
from dinoland.ui.game.opening import begun

FIRST_SLICES = 10  # enough for a family's table to open whole


def take_in(context: Context, games: Iterable[Record] | None) -> Iterator[None]:
    """Every game is replayed before any is kept, so that a damaged link adds nothing."""
    if games is None:
        return
    checked, inboxes = [], Inboxes(context.store, context.today)
    try:
        for record in games:
            begun(context, record.setup)
            checked.append(record)
            yield
    except Refusal as refusal:
        context.notify(refusal)
        return
    for record in checked:
        try:
            yield from inboxes.take(record, passed_on=True)
        except Refusal as refusal:
            context.notify(refusal)
        yield
    if inboxes.new:
        context.flash(context.say("tables.gained", n=inboxes.new))


def read_deals(context: Context, setups: Iterable[Setup], found: list[Result]) -> Iterator[None]:
    """Only these deals' keys are read, however long the history is."""
    for setup in setups:
        for shelf in GAMES, FRIENDS:
            for key, text in context.store.entries(setup, shelf).items():
                for refusal in read_shelf({key: text}).unread.values():
                    context.notify(refusal)
                yield
        found += deal_table(context.store, setup)
