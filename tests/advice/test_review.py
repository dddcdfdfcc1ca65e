"""Every claim of the review, against the referee and against trying everything."""

from itertools import pairwise
from random import Random

import pytest

from dinoland.advice.ideas import Play
from dinoland.advice.reach import spare_lawn
from dinoland.advice.review import Review, searches
from dinoland.advice.route.best import best_route
from dinoland.advice.taking_over import take_over
from dinoland.advice.thinking import finish
from dinoland.match.record import Record, Seat, Setup, Walk
from dinoland.match.replay import replay
from dinoland.rules.park import build, gates_joined, legal_placements
from tests.advice.parks import resized
from tests.games import early_loss, finished, new_match, play_on, played_like, stranded
from tests.monkey import STAMINA


def reviewed(match):
    own, faces = Play(match.plots[0].park, match.plots[0].route or ()), match.record.setup.deal.faces
    finds = {}
    for built in searches(own, match.rules):
        start = own.park._replace(placements=own.park.placements[:built])
        finds[built] = finish(take_over(start, faces[built:] if start != own.park else (), match.rules))
    return Review(own, faces, match.rules, finds)


def refereed(match, play):
    """The visitors' score, if a player alone may build this park and hand in this walk."""
    gates = (play.park.gates,) if match.rules.inherited else ()
    moves = (*gates, *play.park.placements, Walk(play.route))
    return replay(Record(0, match.record.setup, (Seat(1, moves=moves),))).plots[0].own_score


def most(match, park):
    """The best of every way to go on that the rules allow, or None if all lose."""
    faces, rules = match.record.setup.deal.faces[len(park.placements) :], match.rules
    if not gates_joined(park):
        return None
    places = [one for face in faces[:1] for one in legal_placements(park, face) if not rules.fault(park, one)]
    if not faces or (not places and rules.keeps_route(len(park.placements) + 1)):
        return best_route(park).score
    return max((best for one in places if (best := most(match, build(park, one))) is not None), default=None)


def check(match):
    review = reviewed(match)
    own, steps = review.own, review.steps
    for step in steps:
        start = own.park._replace(placements=own.park.placements[: step.built])
        if play := step.best.play:
            assert (refereed(match, play), play.park.placements[: step.built]) == (step.could, start.placements)
        if step.best.proved and step.built >= match.rules.inherited:
            assert step.could == most(match, start)
        moved = own.park._replace(placements=own.park.placements[: step.built + 1])
        if review.idea(step) == "apart":
            assert moved.layout.ruined > start.layout.ruined
        elif review.idea(step) == "room":
            assert not all(match.rules.has_safe_place(moved, face) for face in review.faces[step.built + 1 :])
        elif review.idea(step) == "open-lawn":
            assert not gates_joined(moved) or spare_lawn(moved) - spare_lawn(start) or start == own.park
    assert all((one.could or 0) >= (later.could or 0) and one.left == later.could for one, later in pairwise(steps))
    assert steps[-1].left == (own.score if own.route else None)
    if turning := review.turning_point:
        assert turning.drop == max(step.drop for step in steps)
    return review


KINDS = {
    "base": lambda seed: Setup(seed),
    "spy": lambda seed: Setup(seed, variants=frozenset({"spy"})),
    "takeover": lambda seed: Setup(seed, variants=frozenset({"takeover"})),
    "own sheet": lambda seed: Setup(seed, resized(7, 7)),
}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("number", range(STAMINA))
def test_every_figure_is_a_real_park_and_what_is_proved_is_the_most(kind, number):
    check(play_on(new_match(KINDS[kind](f"review {number}")), Random(number)))


def test_an_ending_with_five_enclosures_counts_in_takeover():
    setup = KINDS["takeover"]
    for number in range(200):
        match = play_on(new_match(setup(f"five {number}")), Random(number))
        if match.plots[0].route and len(match.plots[0].park.placements) == 5:
            start = match.plots[0].park._replace(placements=match.plots[0].park.placements[:4])
            found = finish(take_over(start, match.record.setup.deal.faces[4:], match.rules))
            assert (found.proved, found.play.score) == (True, most(match, start))
            return
    raise AssertionError("No game ended with five")


def test_a_lost_game_turns_on_a_real_step_and_has_no_walk():
    for match in stranded(), early_loss():
        review = check(match)
        assert (len(review.steps), review.turning_point.could > 0) == (len(review.own.park.placements), True)


def test_a_game_with_no_real_drop_is_well_played_and_has_a_best_move():
    review = check(played_like("hindsight", "fern"))
    assert (review.turning_point, review.best_move.drop) == (None, 0)


def test_a_step_is_known_once_all_later_ones_are():
    whole = reviewed(finished("fern"))
    partial = whole._replace(finds={built: whole.finds[built] for built in (6, 5, 4)})
    assert (partial.steps, partial.turning_point) == ([None] * 4 + whole.steps[4:], None)
