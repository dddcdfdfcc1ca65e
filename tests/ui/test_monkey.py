"""A seeded monkey on CPython, where it is quick enough to finish many games."""

from random import Random

import pytest

from dinoland.advice.rival import play as rival
from dinoland.ui.board.jobs import BestRoute, RivalTurns
from dinoland.ui.board.stage import Position
from dinoland.ui.core.events import Drawn, JobDone, Pointer, Shared, Typed
from dinoland.ui.game.game import Game
from dinoland.ui.game.screen import GameScreen
from tests.games import some_move
from tests.monkey import ADDRESSES, KEYS, REMOVING, STAMINA, TEXTS, assert_nothing_lost, progress
from tests.ui.tab import Tab, job_answer


def press_something(tab, chance):
    if not (controls := tab.having("data-action")):
        return
    control = chance.choice(controls)
    options = [element.get("value") or "" for element in tab.read.elements if element["tag"] == "option"]
    value = control.get("data-value") or ""
    if not value and control["tag"] in ("input", "select", "textarea"):
        value = chance.choice(
            options if control["tag"] == "select" else [control.get("value") or "", "", chance.choice(TEXTS)]
        )
    fields = {
        e["name"]: chance.choice([e.get("value") or "", chance.choice(TEXTS)])
        for e in tab.having("name")
        if e.get("type") != "hidden"
    }
    fields |= {e["name"]: chance.choice(options) for e in tab.having("name") if e["tag"] == "select"}
    if control.get("type") != "file":
        tab.press(control["data-action"], value, **fields)


def type_something(tab, chance):
    if boxes := tab.having("data-kept"):
        tab.send(Typed(chance.choice(boxes)["name"], chance.choice(TEXTS)[:80]))


def drag(tab, chance):
    touch = chance.random() < 0.5
    for kind in [
        "hover",
        "down",
        *["drag"] * chance.randrange(4),
        chance.choice(["up", "up", "cancel", "void"]),
        "leave",
    ]:
        tab.send(Pointer(kind, chance.uniform(-1, 8), chance.uniform(-1, 9), touch))
    spots = tuple((chance.uniform(-50, 450), chance.uniform(-50, 450)) for _ in range(chance.choice([1, 2, 30])))
    if tab.having("data-canvas"):
        tab.send(Drawn(spots, chance.choice(["", "skin", "lid"])))


def play_well(tab, chance):
    """Pure chance would seldom get past a round, and so never see the later screens."""
    for _ in range(chance.randrange(1, 9)):
        tab.wake()
        screen = tab.app.screen
        if isinstance(screen, GameScreen) and (turn := screen.stage.turn):
            other = Game(screen.context, screen.game.saved, screen.game.key)  # as another tab would
            other.move_to(turn.actor, Position((*other.position(turn).moves, some_move(other.match, turn, chance))))
            tab.wake()


def answer(tab, chance):
    quick = [job for job in tab.jobs if isinstance(job, BestRoute | RivalTurns)]
    if tab.jobs and (len(quick) == len(tab.jobs) or chance.random() < 0.1):
        tab.think()
    elif tab.jobs:
        tab.send(JobDone(tab.jobs.pop(), None))


def act(tab, chance, visited):
    acts = {
        lambda: press_something(tab, chance): 30,
        lambda: type_something(tab, chance): 3,
        lambda: drag(tab, chance): 12,
        lambda: tab.key(chance.choice(KEYS), shift=chance.random() < 0.2): 15,
        lambda: tab.key(chance.choice("zy"), control=True): 2,
        lambda: play_well(tab, chance): 10,
        lambda: tab.open(
            chance.choice([a for a in tab.values("href") if a.startswith("#") and "-" not in a[:6]] or [""])
        ): 3,
        lambda: tab.open(chance.choice(ADDRESSES)): 3,
        lambda: tab.open(chance.choice(visited[-3:])): 1,
        lambda: tab.values("data-link") and tab.open(tab.link): 1,
        lambda: tab.at and tab.back(): 3,
        lambda: tab.at + 1 < len(tab.history) and tab.back(-1): 1,
        lambda: answer(tab, chance): 3,
        lambda: tab.send(Shared(chance.choice(["copied", "failed", "cancelled"]), "text")): 1,
        lambda: tab.wake(f"2027-01-0{chance.choice('56')} 12:00"): 1,
        tab.wait: 3,
    }
    chance.choices(list(acts), list(acts.values()))[0]()


@pytest.fixture(autouse=True)
def hasty_rival(monkeypatch):
    """The monkey is after faults in the screens, and the expert's look ahead would be most of its time."""
    monkeypatch.setattr(rival, "_MOST_CELLS_TO_LOOK_AHEAD", 0)
    monkeypatch.setattr("tests.ui.tab.job_answer", job_answer.__wrapped__)  # These answers are not for other tests.


@pytest.mark.parametrize("seed", range(6 * STAMINA))
def test_no_exception_no_dead_end_and_no_lost_game(seed):
    chance, visited, kept = Random(seed), [""], {}
    tabs = [Tab(language=chance.choice(["en", "zh-TW"]))]
    tabs.append(tabs[0].reloaded())
    for _ in range(400):
        which = chance.random() < 0.15
        if chance.random() < 0.02:
            tabs[which] = tabs[which].reloaded()
        tab = tabs[which]
        asked = bool({*REMOVING} & {*tab.values("data-action")}) or any(
            one.app.context.background.keys() - {"toast"} for one in tabs
        )
        act(tab, chance, visited)
        visited += [tab.address] * (tab.address != visited[-1])
        assert [element for element in tab.having("href") if element["tag"] == "a"], f"No way on from {tab.phase}"
        assert len(set(tab.values("id"))) == len(tab.values("id"))
        now = progress(tab.storage.items())
        assert_nothing_lost(kept, now, asked)
        kept = now
    assert kept
