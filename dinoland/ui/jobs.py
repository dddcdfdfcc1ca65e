"""What the worker does. Jobs and answers are text, and games travel in them as record codes."""

import json
from collections.abc import Callable

from dinoland.advice.best import PATIENT, search_route
from dinoland.advice.review import review
from dinoland.advice.rival import choose_placement, finish_rate, take_turns
from dinoland.advice.thinking import Thinking
from dinoland.match.replay import replay
from dinoland.records.record_code import decode, encode
from dinoland.records.sheet_code import decode_sheet
from dinoland.rules.deal import SPY, TAKEOVER
from dinoland.rules.grid import cell_name, parse_cell
from dinoland.rules.route import turned_round


def _turns(code: str, seat: int) -> Thinking[str]:
    """The record once the rival in `seat` has made every move that it can."""
    match = yield from take_turns(replay(decode(code)), seat)
    return encode(match.record)


def _placement(code: str, actor: int) -> Thinking[str]:
    """The record with one good placement added."""
    match = replay(decode(code))
    turn, variants = match.turns[actor], match.record.setup.variants
    assert turn
    park = match.plots[turn.owner].park
    assert park
    placement = yield from choose_placement(
        park, match.face(turn.owner), "expert", keep_route_last=TAKEOVER in variants, spied=SPY in variants
    )
    assert placement
    return encode(match.play(actor, placement).record)


def _route(code: str, owner: int, spy: int, trail: str) -> Thinking[str]:
    """The best route that goes on from `trail`, as JSON: its cells' names, its score, and whether that is exact."""
    park = replay(decode(code)).plots[owner].park
    assert park
    best = yield from search_route(turned_round(park) if spy else park, tuple(map(parse_cell, trail.split())), PATIENT)
    assert best
    return json.dumps([list(map(cell_name, best.route)), best.score, best.exact])


def _review(code: str, owner: int) -> Thinking[str]:
    match = replay(decode(code))
    plot, variants = match.plots[owner], match.record.setup.variants
    assert plot.park
    rounds = yield from review(
        plot.park,
        2 if TAKEOVER in variants else 1,
        lost_face=match.face(owner) if plot.loss == "no-room" else None,
        keep_route_last=TAKEOVER in variants,
        spied=SPY in variants,
    )
    return json.dumps(rounds)


def _finish_rate(sheet_code: str) -> Thinking[str]:
    """Games finished and games tried, as JSON."""
    return json.dumps((yield from finish_rate(decode_sheet(sheet_code))))


_KINDS: dict[str, Callable[..., Thinking[str]]] = {
    "turns": _turns,
    "placement": _placement,
    "route": _route,
    "review": _review,
    "finish-rate": _finish_rate,
}


def run(job: str) -> Thinking[str]:
    kind, *arguments = json.loads(job)
    return _KINDS[kind](*arguments)
