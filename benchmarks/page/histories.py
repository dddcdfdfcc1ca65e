"""Made-up histories and chats, in which every game is a legal one of its own."""

from datetime import date, timedelta

from dinoland.match.record import Record
from dinoland.records.codes.links import link, record_address
from dinoland.records.stored.saved import Saved
from dinoland.records.stored.store import Store
from tests.games import finished
from tests.ui.tab import Storage


def stored_dailies(count: int) -> dict[str, str]:
    storage = Storage()
    store = Store(storage, lambda: 1)
    for day in (date.today() - timedelta(days=age) for age in range(1, count + 1)):
        store.keep(Saved(finished(day.isoformat()).record, (0,), day, by=(1,), began=day.toordinal()))
    return storage.items()


def results(count: int) -> list[Record]:
    """For one deal, among as many players as its table holds."""
    return [finished("fern", f"Pupil {n % 90}", 1 + n % 90, skip=n, practice=n >= 90).record for n in range(count)]


def chat(records: list[Record]) -> str:
    return "".join(
        f"12:00\t小羊\tLook!\n{link('https://example.org/', record_address(record))}\n" for record in records
    )
