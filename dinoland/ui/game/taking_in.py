"""Storing what a game's link brings. It comes before any screen, and opening a game stores nothing more."""

from contextlib import suppress
from typing import NamedTuple

from dinoland.match.daily import is_to_come
from dinoland.match.record import Record, Setup
from dinoland.match.standings import results
from dinoland.records.codes.links import read_record
from dinoland.records.codes.record_code import decode
from dinoland.records.stored.arrivals import note_arrival
from dinoland.records.stored.inbox import Inbox, Source, receive_match
from dinoland.records.stored.saved import Saved
from dinoland.rules.refusal import Refusal
from dinoland.ui.core.context import Context
from dinoland.ui.core.screen import Parameters


class Arrival(NamedTuple):
    record: Record  # as the link has it
    answered: Record | None = None  # the result to which it is a reply
    match: Saved | None = None  # a match, as it now stands
    key: str | None = None  # that match's, if it is played here


def begun(context: Context, setup: Setup) -> Setup:
    if is_to_come(setup, context.device.now()):
        raise Refusal("not-yet", seed=setup.seed, today=context.today.isoformat())
    return setup


def _answered(code: str, setup: Setup) -> Record | None:
    """The reply opens without it, if a chat has damaged it."""
    with suppress(Refusal):
        if code and (record := decode(code)).setup == setup and results(record) and not record.is_match:
            return record
    return None


def take_link(context: Context, parameters: Parameters) -> Arrival | None:
    """None for an address that has no record in it."""
    if "r" not in parameters:
        return None
    store, record = context.store, read_record(parameters)
    begun(context, record.setup)
    note_arrival(store, record)
    if record.is_match:
        key, saved = receive_match(store, record, context.today)
        return Arrival(record, match=saved, key=key)
    inbox, answered = Inbox(store), _answered(parameters.get("to", ""), record.setup)
    try:
        if any(seat.moves for seat in record.seats):  # Otherwise it only invites to a deal that has no seed.
            inbox.take(Saved(record, (), context.today))
        if answered:
            inbox.take(Saved(answered, (), context.today), Source.COPY)
    except Refusal as refusal:  # The deal can be played even if this result can't join its table.
        context.notify(refusal)
    return Arrival(record, answered)
