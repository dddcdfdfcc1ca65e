"""Whole games to test with: golden, or made by seeded chance."""

import json
from functools import cache
from pathlib import Path
from random import Random

from dinoland.advice.rival.play import take_turns
from dinoland.advice.route.best import QUICK, best_route
from dinoland.advice.thinking import finish
from dinoland.match.record import Record, Seat, Setup, Walk
from dinoland.match.replay import replay
from dinoland.records.codes.links import read_address, read_record
from dinoland.records.codes.table_code import open_table
from dinoland.rules.grid import Gates, parse_cell
from dinoland.rules.park import Park, cuts_gates_off, enclosure, legal_placements
from dinoland.rules.route import turned_round

GOLDEN = Path(__file__).parent / "golden"
GOLDEN_LINKS = json.loads((GOLDEN / "links-1.json").read_text("utf-8"))


def golden_record(name):
    return read_record(read_address(GOLDEN_LINKS[name]["address"]))


def some_move(match, turn, chance, careful=True, clear=()):
    """A legal move. A careful one keeps the gates joined if it can, and the cells in `clear` empty."""
    park = match.plots[turn.owner].park
    if turn.task == "gates":
        while True:
            gates = Gates(*chance.sample(match.record.setup.sheet.grid.gates(), 2))
            if gates.entrance.cell != gates.exit.cell and match.rules.fits(
                Park(match.record.setup.sheet, gates), match.face(turn.owner)
            ):
                return gates
    if turn.task == "build":
        legal = list(legal_placements(park, match.face(turn.owner)))
        chance.shuffle(legal)
        if clear:
            legal = [p for p in legal if enclosure(park.sheet, p).cells.isdisjoint(clear)] or legal
        legal = [placement for placement in legal if not match.rules.fault(park, placement)]
        if careful:
            return next((placement for placement in legal if not cuts_gates_off(park, placement)), legal[0])
        return legal[0]
    return Walk(best_route(turned_round(park) if turn.task == "walk-back" else park, budget=QUICK).route)


def play_on(match, chance, *, moves=1000, seats=None, **manner):
    for _ in range(moves):
        turns = [turn for turn in match.turns if turn and (seats is None or turn.actor in seats)]
        if not turns:
            break
        turn = chance.choice(turns)
        match = match.play(turn.actor, some_move(match, turn, chance, **manner))
    return match


def new_match(setup, *seats, match_id=7):
    return replay(Record(match_id, setup, seats or (Seat(1, "Mei"),)))


def find_game(setup, wanted, *seats, **manner):
    """The first game on this deal, in a fixed order of tries, that is as wanted."""
    for attempt in range(3000):
        match = play_on(new_match(setup, *seats), Random(attempt), **manner)
        if wanted(match):
            return match
    raise AssertionError(f"No such game was found on {setup.source}")


@cache
def finished(seed, name="Mei", player=1, skip=0, **labels):
    """A solo game with a route that scores. Each `skip` gives another park."""
    setup, seat = Setup(seed), Seat(player, name, **labels)
    for attempt in range(100 * skip, 100 * skip + 100):
        match = play_on(new_match(setup, seat, match_id=(1000 * player + skip) % 2**32), Random(attempt))
        if (match.plots[0].score or 0) > 3:
            return match
    raise AssertionError(f"No game was finished on {seed}")


def lost(loss):
    """A solo game on the seed `losses` that ends in this way."""
    if loss == "no-room":  # This is rare by chance, so it is kept.
        return replay(golden_record("loss"))
    return find_game(Setup("losses"), lambda match: match.plots[0].loss == loss, careful=False)


def surviving(match, seats=None, skip=0):
    """The match once these seats have made every move that they can, without any of them losing."""
    for attempt in range(100 * skip, 100 * skip + 100):
        later = play_on(match, Random(attempt), seats=seats)
        if [plot.loss for plot in later.plots] == [plot.loss for plot in match.plots]:
            return later
    raise AssertionError("Every try lost")


def built_on(seed, *enclosures):
    """A solo game with each enclosure on these cells, given as "d5 e4 e5"."""
    match = new_match(Setup(seed), Seat(1))
    for names in enclosures:
        park, cells = match.plots[0].park, set(map(parse_cell, names.split()))
        places = legal_placements(park, match.face(0))
        match = match.play(0, next(one for one in places if enclosure(park.sheet, one).cells == cells))
    return match


def stranded():
    """The fifth enclosure leaves the T. rex only places that cut the gates off."""
    match = built_on("s1", "d5 e4 e5", "e6 e7 f6 f7 g6", "a4 a5 a6 a7 b7", "b1 c1 d1 d2 d3", "e3 f2 f3 g3")
    return match.play(0, next(legal_placements(match.plots[0].park, 6)))


@cache
def played_like(level, seed, name="", player=1):
    """A person's solo game, with the moves that this rival would make."""
    rivals = finish(take_turns(new_match(Setup(seed), Seat(1, rival=level)), 0))
    return new_match(Setup(seed), Seat(player, name, moves=rivals.record.seats[0].moves), match_id=player)


def decode_table(code):
    table, games = open_table(code)
    return table._replace(games=tuple(games))


@cache
def early_loss():
    """The gates are cut off in round 4 or before."""
    return find_game(Setup("losses"), lambda match: len(match.record.seats[0].moves) < 5, careful=False)
