"""What this phone has decided about a friend. It lies over their results, so no link can undo it."""

from typing import Any, NamedTuple

from dinoland.match.record import tidy_name
from dinoland.match.standings import Result
from dinoland.records.stored.forms import LARGEST_ID, VERSION, dump, load, switches, versioned, whole_numbers
from dinoland.records.stored.safe_storage import Fate
from dinoland.records.stored.store import Store
from dinoland.rules.refusal import Refusal

CONTACTS = "contact"


class Contact(NamedTuple):
    id: int
    name: str = ""  # in place of the one in their links
    hidden: bool = False
    same: int = 0  # the id of the friend or player whose second phone this is


def contact_fields(contact: Contact) -> dict[str, Any]:
    return {"v": VERSION, **contact._asdict()}


def read_contact(value: object) -> Contact:
    match {"name": "", "same": 0} | versioned(value):
        case {"id": person, "name": str(name), "same": same} as fields:
            person, same = whole_numbers([person, same], 0, LARGEST_ID)
            return Contact(person, tidy_name(name), same=same, **switches(fields, "hidden"))
    raise Refusal("damaged")


def _readable(text: str) -> Contact | None:
    try:
        return read_contact(load(text))
    except Refusal:
        return None


def find_contact(store: Store, person: int) -> Contact:
    text = store.storage.get(f"{CONTACTS}:{person}")
    return ((text and _readable(text)) or Contact(person))._replace(id=person)


def keep_contact(store: Store, contact: Contact) -> None:
    key, text = f"{CONTACTS}:{contact.id}", dump(contact_fields(contact))
    store.storage.put(key, text, lambda found, _: Fate.WRITE if _readable(found) else Fate.DROP)


def main_contact(store: Store, person: int) -> Contact:
    """Whoever `person` has been merged into. Two phones' imports could make a ring, which stands for its least."""
    path = [find_contact(store, person)]
    while path[-1].same and not store.roster.find(path[-1].id):
        if (onward := find_contact(store, path[-1].same)) in path:
            return min(path[path.index(onward) :])
        path.append(onward)
    return path[-1]


def as_known(store: Store, result: Result) -> Result | None:
    """A friend's result under the name and id that this phone gives them, or None if they are hidden."""
    contact = main_contact(store, result.seat.id)
    if contact == Contact(result.seat.id):
        return result
    player = store.roster.find(contact.id) if contact.id != result.seat.id else None
    person, name = (player.id, player.name) if player else contact[:2]
    seat = result.seat._replace(id=person, name=name or result.seat.name)
    return None if contact.hidden else result._replace(record=result.record.with_seat(result.owner, seat))
