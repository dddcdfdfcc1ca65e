"""Playing, importing and opening honest links give one history in any order, even when storage fails at random."""

from functools import partial
from random import Random

import pytest

from dinoland.match.record import Setup
from dinoland.match.standings import table
from dinoland.records.codes.links import record_address
from dinoland.records.stored.inbox import deal_table
from dinoland.records.stored.storage import StorageError
from dinoland.records.stored.store import Store
from dinoland.records.stored.tries import tries_of
from tests.games import finished
from tests.monkey import STAMINA
from tests.ui.tab import Storage, Tab

DAYS = ["2027-01-03", "2027-01-04", "2027-01-05"]


def moves(day, skip):
    return finished(day, skip=skip).record.seats[0].moves


def elsewhere(chance):
    """Exports from two other phones of the player's, some made in mid-game, and the links to those games."""
    first = Tab()
    files, links = [first.export()], []
    for skip, tab in enumerate([first, Tab().import_file(files[0])], 1):
        for day in chance.sample(DAYS, 2):
            tab.wake(f"{max(day, chance.choice(DAYS))} {chance.randrange(8):02}:{skip}0")
            tab.open(f"#seed={day}").play(*moves(day, skip)[:3])
            files.append(tab.export())
            links.append(tab.back().play(*moves(day, skip)[3:]).link)
        files.append(tab.export())
    return files, links


def play(day, tabs, chance):
    """A whole game, with each move in either tab. It begins after those on the other phones."""
    wanted, tab = moves(day, 0), chance.choice(tabs)
    tab.wake(f"{DAYS[-1]} 12:00")
    while True:  # With no storage to read, a new game's address may turn out to be another's.
        tab.open("#together").press("way", "alone")
        tab.press("start", seed=day)
        if tab.phase == "build" and not tab.game.record.seats[0].moves:
            break
    address, record_id = tab.address, tab.game.record.id
    for _ in range(500):
        if tab.address != address or tab.phase == "error":
            tab.open(address)
        if tab.phase != "error" and tab.game.record.id == record_id:
            if tab.phase == "done":
                return
            stage, move = tab.app.screen.stage, wanted[len(tab.game.record.seats[0].moves)]
            if tab.phase == "build":
                stage._hold(stage.placing.put(move))
            else:
                stage.tracing = stage.tracing._replace(route=move.route)
            tab.press("confirm")
        tab = chance.choice(tabs)
        tab.wake(f"{DAYS[-1]} 12:00")
    raise AssertionError("The game never finished")


def bring_in(content, tabs, chance):
    """An import that says that it could not store everything is run again."""
    tab = chance.choice(tabs)
    for _ in range(50):
        if "no room" not in tab.import_file(content).text:
            return
    raise AssertionError("The import never finished")


def open_link(address, is_own, tabs, chance):
    tab = chance.choice(tabs).open(address)
    if is_own and "claim" in tab.values("data-action"):
        tab.press("claim")
        tab.press(*["restore"] if "restore" in tab.values("data-action") else ["sit", "0"])


def history(storage):
    """For each day, the try that counts, every try's moves, and each friend's standing."""
    store, found = Store(storage, lambda: 1), {}
    for day in DAYS:
        tries = tries_of(store.shelf(Setup(day)).games, store.roster, store.player)
        rankings = table(result for result in deal_table(store, Setup(day)) if not result.face)
        friends = [[(place, result.seat) for place, result in ranking] for ranking in rankings]
        first = tries[0].seat
        found[day] = (first.moves, first.late, first.practice), sorted(str(one.seat.moves) for one in tries), friends
    return found, [(player.id, player.name) for player in store.roster.all]


def run(steps, chance, failure_rate):
    storage = Storage()
    tabs = [Tab("", storage), Tab("", storage)]
    tabs[0].export()  # which stores the player

    def check(kind):
        if chance.random() < failure_rate:
            raise StorageError(full=kind == "write")

    storage.check = check
    for step in steps:
        step(tabs, chance)
    del storage.check
    for tab in tabs:
        tab.wake()
    return storage


@pytest.mark.parametrize("seed", range(6 * STAMINA))
def test_any_order_gives_the_same_history(seed):
    chance = Random(seed)
    files, links = elsewhere(chance)
    friends = [record_address(finished(day, "Ken", 2, skip=skip).record) for day in DAYS[1:] for skip in (3, 4)]
    steps = [partial(bring_in, content) for content in files] + [partial(play, day) for day in DAYS]
    steps += [partial(open_link, address, address in links) for address in links + friends]
    histories = []
    for failure_rate in 0, 0, 0.03, 0.1:
        chance.shuffle(steps)
        histories.append(history(run(steps, chance, failure_rate)))
    assert histories[1:] == histories[:1] * 3
