"""Made-up histories and chats, in which every game is a legal one of its own."""

from datetime import date, timedelta

from dinoland.match.record import Record
from dinoland.records.codes.links import link, record_address
from dinoland.records.stored.drawings import Portfolio
from dinoland.records.stored.saved import Saved
from dinoland.records.stored.store import Store
from dinoland.rules.sheet import FACES
from tests.drawings import full_drawing
from tests.games import finished
from tests.ui.tab import Storage


def stored_dailies(count: int, friends: int = 0) -> dict[str, str]:
    """Each friend has the player's moves, under ids of their own."""
    storage = Storage()
    store = Store(storage, lambda: 1)
    for day in (date.today() - timedelta(days=age) for age in range(1, count + 1)):
        record = finished(day.isoformat()).record
        store.keep(Saved(record, (0,), day, by=(1,), began=day.toordinal()))
        for friend in range(2, friends + 2):
            store.keep(Saved(record._replace(id=friend).with_seat(0, record.seats[0]._replace(id=friend)), (), day))
    return storage.items()


def results(count: int) -> list[Record]:
    """For one deal, among as many players as its table holds."""
    return [finished("fern", f"Pupil {n % 90}", 1 + n % 90, skip=n, practice=n >= 90).record for n in range(count)]


def chat(records: list[Record]) -> str:
    return "".join(
        f"12:00\t小羊\tLook!\n{link('https://example.org/', record_address(record))}\n" for record in records
    )


def full_drawings() -> dict[str, str]:
    storage = Storage()
    store = Store(storage, lambda: 1)
    for drawing in map(full_drawing, FACES):
        pen = Portfolio(store, store.player, drawing.face, drawing.cells)
        pen.wear(pen.keep(drawing))
    return storage.items()
