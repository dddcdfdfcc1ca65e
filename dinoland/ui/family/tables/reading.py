"""Taking in a link's games, and reading the tables of deals, a slice at a time."""

from collections.abc import Iterable, Iterator

from dinoland.match.record import Record, Setup
from dinoland.match.standings import Result
from dinoland.records.stored.deals import deal_table
from dinoland.records.stored.inbox import Inbox, Source
from dinoland.records.stored.saved import Saved
from dinoland.rules.refusal import Refusal
from dinoland.ui.core.context import Context
from dinoland.ui.game.taking_in import begun

FIRST_SLICES = 10  # enough for a family's table to open whole


def take_in(context: Context, games: Iterable[Record] | None) -> Iterator[None]:
    """Every game is replayed before any is kept, so that a damaged link adds nothing."""
    if games is None:
        return
    checked, inbox, new = [], Inbox(context.store), 0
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
            yield from inbox.read_ahead(record.setup)
            with context.store.storage.leaving_room():
                new += inbox.take(Saved(record, (), context.today), Source.TABLE)
        except Refusal as refusal:
            context.notify(refusal)
        yield
    if new:
        context.flash(context.say("tables.gained", n=new))


def read_deals(context: Context, setups: Iterable[Setup], found: list[Result]) -> Iterator[None]:
    """Only these deals' keys are read, however long the history is."""
    for setup in setups:
        yield from context.store.read_ahead(setup)
        for refusal in context.store.unread(setup):
            context.notify(refusal)
        found += deal_table(context.store, setup)
