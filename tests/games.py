"""Whole games to test with, made by seeded chance and so the same in every release."""

from functools import cache
from random import Random

from dinoland.advice.best import QUICK, best_route
from dinoland.match.record import Record, Seat, Setup, Walk
from dinoland.match.replay import can_set_up, must_keep_route, replay
from dinoland.rules.grid import Gates
from dinoland.rules.park import cuts_gates_off, legal_placements
from dinoland.rules.route import turned_round


def some_move(match, turn, chance, careful=True):
    """A legal move. A careful one keeps the gates joined if it can."""
    park = match.plots[turn.owner].park
    if turn.task == "gates":
        while True:
            gates = Gates(*chance.sample(match.record.setup.sheet.grid.gates(), 2))
            if gates.entrance.cell != gates.exit.cell and can_set_up(match.record, gates):
                return gates
    if turn.task == "build":
        legal = list(legal_placements(park, match.face(turn.owner)))
        chance.shuffle(legal)
        if careful or must_keep_route(match.record, park):
            return next((placement for placement in legal if not cuts_gates_off(park, placement)), legal[0])
        return legal[0]
    return Walk(best_route(turned_round(park) if turn.task == "spy" else park, budget=QUICK).route)


def play_on(match, chance, *, moves=1000, careful=True, seats=None):
    for _ in range(moves):
        turns = [turn for turn in match.turns if turn and (seats is None or turn.actor in seats)]
        if not turns:
            break
        turn = chance.choice(turns)
        match = match.play(turn.actor, some_move(match, turn, chance, careful))
    return match


def new_match(setup, *seats, match_id=7):
    return replay(Record(match_id, setup, seats or (Seat(1, "Mei"),)))


def find_game(setup, wanted, *seats, careful=True, match_id=7):
    """The first game on this deal, in a fixed order of tries, that is as wanted."""
    for attempt in range(3000):
        match = play_on(new_match(setup, *seats, match_id=match_id), Random(attempt), careful=careful)
        if wanted(match):
            return match
    raise AssertionError(f"No such game was found on {setup.source}")


@cache
def finished(seed, name="Mei", player=1, skip=0, **labels):
    """A solo game with a route that scores. Each `skip` gives another park."""
    setup, seat = Setup(seed), Seat(player, name, **labels)
    for attempt in range(100 * skip, 100 * skip + 100):
        match = play_on(new_match(setup, seat, match_id=1000 * player + skip), Random(attempt))
        if (match.plots[0].score or 0) > 3:
            return match
    raise AssertionError(f"No game was finished on {seed}")
