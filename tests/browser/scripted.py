"""A whole game as a list of things to click, so that any browser driver can play it."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from dinoland.advice.rival.play import play_deal
from dinoland.advice.thinking import finish
from dinoland.match.record import Record, Seat, Setup, Walk
from dinoland.match.replay import replay
from dinoland.rules.built_in import PARK_1
from dinoland.rules.grid import Cell, cell_name
from dinoland.rules.park import Placement
from dinoland.ui.board.gestures.placing import Placing

CONFIRM = '[data-action="confirm"]'

# Makes `window.thinking` a promise of how long the worker takes over the last job that it was given.
WATCH_WORKER = """window.thinking = Promise.resolve();
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
    const start = performance.now(), DONE = "4a6f62446f6e65"; // "JobDone", as the news spells it
    if (message[0] === "think") window.thinking = new Promise((resolve, reject) => {
        this.addEventListener("message", ({ data }) => {
            if (data.includes(DONE)) resolve(performance.now() - start);
            else if (!data) reject(new Error("The worker died"));
        });
    });
    postMessage.call(this, message);
};"""


class Script(NamedTuple):
    record: Record
    rounds: list[list[str]]  # the selectors to click in each round of building, and then for the route

    @property
    def address(self) -> str:
        return f"#seed={self.record.setup.seed}"

    @property
    def clicks(self) -> list[str]:
        return [selector for clicks in self.rounds for selector in clicks]

    @property
    def score(self) -> int | None:
        return replay(self.record).plots[0].score


def script_for(seed: str, level: str = "easy", number: int = 0) -> Script | None:
    """The rival's game, unless it loses."""
    setup = Setup(seed)
    park, route = finish(play_deal(setup.sheet, setup.deal, level))
    if not route:
        return None
    moves = (*park.placements, Walk(route))
    return Script(Record(number + 1, setup, (Seat(1, moves=moves),)), [*map(clicks_for, moves)])


def scripts() -> Iterator[Script]:
    return filter(None, (script_for(f"fern{number}", number=number) for number in count()))


def clicks_for(move: Placement | Walk) -> list[str]:
    return [*map(_cell, move.route[1:]), CONFIRM] if isinstance(move, Walk) else _building(move)


def _building(placement: Placement) -> list[str]:
    cursor = Placing(PARK_1, placement.face).put(placement).cursor
    assert cursor
    turning = ['[data-action="mirror"]'] * placement.mirrored + ['[data-action="turn"]'] * placement.turns
    return [*turning, _cell(cursor), CONFIRM]


def _cell(cell: Cell) -> str:
    return f'[data-cell="{cell_name(cell)}"]'
