"""The review's claims, against trying everything."""

import pytest

from dinoland.advice.ideas import Play
from dinoland.advice.review import review
from dinoland.advice.route.best import best_route
from dinoland.advice.thinking import finish
from dinoland.match.referee import BASE_GAME
from dinoland.match.variants import rules_of
from dinoland.rules.park import build, gates_joined, legal_placements
from dinoland.rules.route import check_route
from tests.advice.test_puzzles import endings
from tests.games import early_loss, finished, lost, stranded


def reviewed(match, rules=BASE_GAME):
    own = Play(match.plots[0].park, match.plots[0].route or ())
    return own, finish(review(own, match.record.setup.deal.faces, rules, match.stranded_face(0)))


@pytest.mark.parametrize("number", range(8))
def test_each_find_is_the_best_from_its_position_and_none_is_missed(number):
    match = finished(f"review {number}")
    own, found = reviewed(match)
    wanted, to_beat = [], own.score
    for built in 6, 5, 4:
        start = own.park._replace(placements=own.park.placements[:built])
        best = max(best_route(park).score for park in endings(start, match.record.setup.deal.faces[built:]))
        wanted, to_beat = [*wanted, (built, best)] if best > to_beat else wanted, max(best, to_beat)
    assert ([(find.built, find.play.score) for find in found.finds], found.thorough) == (wanted, True)
    for find in found.finds:
        check_route(*find.play)
        assert find.play.park.placements[: find.built] == own.park.placements[: find.built]


def test_an_earlier_round_is_named_only_for_a_harm_that_another_place_avoids():
    harms = set()
    for match in [*(finished(f"review {number}") for number in range(12)), early_loss(), lost("no-room")]:
        own, found = reviewed(match)
        for built, harm, face, instead in found.slips:
            before = own.park._replace(placements=own.park.placements[:built])
            played, other = build(before, own.park.placements[built]), build(before, instead)
            harms.add(harm)
            assert gates_joined(other)
            if harm == "ruined":
                assert other.layout.ruined == before.layout.ruined < played.layout.ruined
            elif harm == "cut-off":
                assert not gates_joined(played)
            else:
                room = [
                    any(gates_joined(build(one, p)) for p in legal_placements(one, face)) for one in (played, other)
                ]
                assert room == [False, True]
    assert {"ruined", "cut-off"} <= harms


def test_a_lost_game_is_shown_a_way_to_open_and_with_a_spy_only_the_walk_is_judged():
    assert [find.built for find in reviewed(stranded())[1].finds] == [4]
    assert {find.built for find in reviewed(finished("review 0"), rules_of(frozenset({"spy"})))[1].finds} <= {6}
