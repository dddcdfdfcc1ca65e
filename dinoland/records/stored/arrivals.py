"""Notes on the links that have come. They are a cache: without them the page only says less."""

from datetime import date

from dinoland.match.daily import day_of
from dinoland.match.record import Record, Seat
from dinoland.records.codes.record_code import decode, encode
from dinoland.records.stored.profile import Profile
from dinoland.records.stored.store import FRIENDS, Store
from dinoland.rules.refusal import Refusal

_DEALS_NOTED = 12
_NAMES_NOTED = 8


def note_arrival(store: Store, record: Record) -> None:
    """The latest deals on which a friend may be waiting. Finding them in the store would mean reading all of it."""
    code = encode(Record(0, record.setup, (Seat(1),)))
    others = [one for one in store.storage.cached("arrivals").split() if one != code]
    store.storage.cache("arrivals", " ".join([code, *others][:_DEALS_NOTED]))


def recent_arrivals(store: Store) -> list[Record]:
    """Only their setups mean anything."""
    try:
        return list(map(decode, store.storage.cached("arrivals").split()))
    except Refusal:
        return []


def gets_links(store: Store) -> bool:
    return bool(store.storage.cached("arrivals") or store.every_entry(FRIENDS))


def _names_known(store: Store, person_id: int) -> tuple[str, list[str]]:
    match store.storage.noted(f"names-{person_id}"):
        case {"day": str(day), "earlier": list(earlier)}:
            return day, earlier
    return "", []


def take_name(store: Store, record: Record, seat: Seat, today: date, *, may_rename: bool) -> None:
    """A link carries no time, but an old one must not bring an old name back.

    A daily that was played on time is as old as its date. Any other link is taken for new, unless its name is one that
    its sender has given up.
    """
    known, day = store.people.profile(seat.id).name, None if seat.late or seat.practice else day_of(record.setup)
    since, earlier = _names_known(store, seat.id)
    is_later, is_as_late = bool(day and day.isoformat() > since), not day or day.isoformat() == since
    is_newer = may_rename and (is_later or (is_as_late and seat.name not in earlier))
    store.people.note_name(seat, newest=is_newer)
    if seat.name and not store.people.player(seat.id) and store.people.profile(seat.id).name == seat.name:
        earlier = [*earlier, known][-_NAMES_NOTED:] if known not in ("", seat.name) else earlier
        if (latest := max(since, (day or today).isoformat())) != since or known != seat.name:
            store.storage.note(f"names-{seat.id}", day=latest, earlier=earlier)


def give_name_back(store: Store, seat: Seat) -> None:
    """A result has turned out to be somebody else's, so its name may be too. Their other results still have theirs."""
    profile = store.people.profile(seat.id)
    if profile.name == seat.name and profile.role == "friend" and not profile.same:
        store.storage.drop_caches_of([seat.id])
        if profile == Profile(seat.id, name=seat.name):
            store.people.forget(seat.id)
        else:
            store.people.change(seat.id, name="")


def has_moved(store: Store) -> bool:
    """Whether this browser's history was copied for the game on the home screen."""
    return bool(store.storage.cached("moved"))


def note_moved(store: Store, *, moved: bool) -> None:
    store.storage.cache("moved", "yes" if moved else "")
