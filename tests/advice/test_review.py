from functools import cache
from statistics import mean

import pytest

from dinoland.advice.review.estimates import margin_of_error
from dinoland.advice.review.reasons import missed_sightings
from dinoland.advice.review.rounds import review
from dinoland.advice.rival.play import play_deal
from dinoland.advice.route.best import best_route
from dinoland.advice.thinking import finish
from dinoland.match.referee import Rules, Variant
from dinoland.rules.built_in import PARK_1
from dinoland.rules.deal import deal
from dinoland.rules.park import build, legal_placements
from dinoland.rules.route import Sighting, turned_round
from dinoland.rules.sheet import FACES
from tests.advice.parks import make_park, place, random_park, resized


@cache
def beginners_park():
    return finish(play_deal(PARK_1, deal("review"), "easy"))[0]


@cache
def beginners_review():
    return finish(review(beginners_park()))


def first(park, count):
    return park._replace(placements=park.placements[:count])


def best_ending(five, face, otherwise=0):
    endings = (best_route(five.with_placement(last)) for last in legal_placements(five, face))
    return max((best.score for best in endings if best), default=otherwise)


def test_a_better_placement_is_legal_beyond_the_noise_and_has_a_reason():
    park, rounds = beginners_park(), beginners_review()
    assert [(one.round, one.played) for one in rounds] == list(enumerate(park.placements, 1))
    assert [one.exact for one in rounds] == [one.noise == 0 for one in rounds] == [False] * 4 + [True] * 2
    assert any(one.better for one in rounds)
    for one in rounds:
        assert bool(one.better) == bool(one.reason) == (one.better_expected - one.expected > one.noise)
        if one.better:
            assert build(first(park, one.round - 1), one.better).placements[-1].face == one.played.face


def test_the_last_two_rounds_are_exact():
    park, (*_, fifth, sixth) = beginners_park(), beginners_review()
    assert fifth.expected == pytest.approx(mean(best_ending(first(park, 5), face) for face in FACES))
    assert sixth.expected == best_route(park).score
    assert sixth.better_expected == best_ending(first(park, 5), sixth.played.face)


def from_round(number, **more):
    """Rules by which the earlier enclosures are somebody else's."""
    return Rules((Variant("test", 0, inherited=number - 1, **more),))


def test_a_round_is_judged_without_what_came_later():
    assert finish(review(first(beginners_park(), 3), from_round(3))) == beginners_review()[2:3]


def test_the_experts_own_game_has_no_mistakes():
    park, _ = finish(play_deal(PARK_1, deal("review"), "expert"))
    assert [one.better for one in finish(review(park, from_round(2)))] == [None] * 5


def test_cutting_the_gates_off_is_worth_nothing():
    park = make_park("f8s", "g3e", place(5, "a5", 3), place(6, "e3", 3, True))
    (last,) = finish(review(park, from_round(2)))
    assert (last.expected, last.reason.kind) == (0, "cut-off")


def test_the_face_that_lost_the_game_is_the_reason_given():
    park = make_park("a6w", "e8s", place(1, "d5", 3, True), place(5, "b5", 2), place(4, "b2", 1))
    (last,) = finish(review(park, from_round(3), lost_face=6))
    assert (last.reason.kind, last.reason.face) == ("no-room", 6)


def test_the_spys_best_route_is_subtracted():
    park = beginners_park()
    (last,) = finish(review(park, from_round(6, walked_back=True)))
    assert last.expected == best_route(park).score - best_route(turned_round(park)).score


def test_in_takeover_a_sixth_with_no_safe_place_leaves_the_score_of_five():
    fives = (random_park(seed, 5) for seed in range(30))
    park = next(five for five in fives if len(five.placements) == 5 and best_ending(five, 6, otherwise=None) is None)
    (fifth,) = finish(review(park, from_round(5, keeps_route=(6,))))
    assert fifth.expected == pytest.approx(mean(best_ending(park, face, best_route(park).score) for face in FACES))


def test_another_sheet_is_reviewed_by_playing_out():
    park = random_park(3, sheet=resized(8, 7))
    fourth, _, sixth = finish(review(park, from_round(4)))
    assert not fourth.exact
    assert fourth.noise > 0
    assert (sixth.exact, sixth.expected) == (True, best_route(park).score)


def test_the_margin_of_error_is_students():
    # The standard error is 1291, and t for three degrees of freedom is 3.182.
    assert margin_of_error([2000, 4000, 6000, 8000]) == pytest.approx(1291 * 3.182, rel=0.02)


def test_missed_sightings_are_those_on_the_best_route_alone():
    park = make_park("a4w", "a8s", place(1, "c4"))
    straight = tuple((0, y) for y in range(3, 8))
    detour = ((0, 3), (1, 3), (1, 4), *straight[1:])
    assert missed_sightings(park, detour, park, straight) == [Sighting(1, (1, 3), "e", 3)]
    assert missed_sightings(park, detour, park, detour) == []
