from functools import cache
from statistics import mean, stdev

import pytest

from dinoland.advice.rival.play import choose_placement, finish_rate, nasty_setup, play_deal, take_turns
from dinoland.advice.route.best import best_route
from dinoland.advice.thinking import finish
from dinoland.match.record import LEVELS, Record, Seat, Setup
from dinoland.match.replay import replay
from dinoland.match.variants import rules_of
from dinoland.rules.built_in import PARK_1
from dinoland.rules.deal import deal
from dinoland.rules.grid import Grid
from dinoland.rules.park import build, cuts_gates_off, gates_joined, legal_placements, open_park
from dinoland.rules.refusal import Illegal
from dinoland.rules.route import check_route, score, turned_round
from dinoland.rules.shape import make_shape
from dinoland.rules.sheet import FACES, Species
from tests.advice.parks import random_park, resized

SPY, TAKEOVER = "spy", "takeover"
FAIR_LEVELS = ("easy", "normal", "expert")


@cache
def played(seed, level):
    return finish(play_deal(PARK_1, deal(seed), level))


def legal_score(sheet, dealt, park, route):
    rebuilt = open_park(sheet, dealt.gates)
    for placement, face in zip(park.placements, dealt.faces, strict=True):
        assert placement.face == face
        rebuilt = build(rebuilt, placement)
    check_route(rebuilt, route)
    return score(rebuilt, route)


def match_of(source, *levels, variants=(), sheet=PARK_1):
    seats = tuple(Seat(number, rival=level) for number, level in enumerate(levels, 1))
    return replay(Record(1, Setup(source, sheet, frozenset(variants)), seats))


def play_out(match):
    for _ in range(3):  # A seat may wait for a neighbour's park twice: to take it over, and to spy on it.
        for seat in range(len(match.turns)):
            match = finish(take_turns(match, seat))
    return match


def test_each_level_plays_legally_and_beats_the_one_below_by_more_than_luck():
    def points(seed, level):
        park, route = played(seed, level)
        return legal_score(PARK_1, deal(seed), park, route) if route else 0

    for weaker, stronger, games in ("easy", "normal", 30), ("normal", "expert", 8), ("expert", "hindsight", 8):
        leads = [points(f"level {number}", stronger) - points(f"level {number}", weaker) for number in range(games)]
        assert mean(leads) > 2.5 * stdev(leads) / games**0.5, stronger


@pytest.mark.parametrize("level", FAIR_LEVELS)
@pytest.mark.parametrize("seen", [1, 3, 5])
def test_changing_unseen_faces_never_changes_a_fair_move(level, seen):
    dealt = deal("level 0")
    unseen = (*reversed(dealt.faces[seen:5]), dealt.faces[5] % 6 + 1)
    changed = dealt._replace(faces=dealt.faces[:seen] + unseen)
    expected = played("level 0", level)[0].placements[:seen]
    assert finish(take_turns(match_of(changed, level), 0)).plots[0].park.placements[:seen] == expected


def test_hindsight_finds_the_best_last_two_placements():
    park, _ = played("level 1", "normal")
    before, (fifth, sixth) = park._replace(placements=park.placements[:4]), deal("level 1").faces[4:]

    def best_ending(placement):
        five = before.with_placement(placement)
        endings = (best_route(five.with_placement(last)) for last in legal_placements(five, sixth))
        return max((best.score for best in endings if best), default=0)

    match = replay(match_of("level 1", "hindsight").record.with_moves(0, before.placements))
    chosen = finish(take_turns(match, 0)).plots[0].park.placements[4]
    assert best_ending(chosen) == max(map(best_ending, legal_placements(before, fifth)))


@pytest.mark.parametrize("level", ["normal", "expert", "hindsight"])
def test_a_spied_last_placement_has_the_best_margin_over_the_spy(level):
    park, _ = played("level 2", "easy")
    before = park._replace(placements=park.placements[:5])

    def margin(placement):
        built = before.with_placement(placement)
        return best_route(built).score - best_route(turned_round(built)).score

    safe = [placement for placement in legal_placements(before, 1) if not cuts_gates_off(before, placement)]
    assert margin(finish(choose_placement(before, 1, level, rules_of(frozenset([SPY]))))) == max(map(margin, safe))


@pytest.mark.parametrize("level", LEVELS)
def test_a_losing_placement_is_made_only_when_the_rules_demand_it(level):
    met = set()
    for park in (random_park(seed, 5) for seed in range(30)):
        for face in FACES if len(park.placements) == 5 else ():
            legal = list(legal_placements(park, face))
            if all(cuts_gates_off(park, placement) for placement in legal):
                met.add(bool(legal))
                assert finish(choose_placement(park, face, level)) in (legal or [None])
                assert finish(choose_placement(park, face, level, rules_of(frozenset([TAKEOVER])))) is None
    assert met == {False, True}


@pytest.mark.parametrize("variants", [(), (SPY,), (TAKEOVER,), (SPY, TAKEOVER)])
def test_rivals_finish_a_match_in_every_variant(variants):
    match = play_out(match_of("match", "easy", "normal", variants=variants))
    assert match.over
    for plot in match.plots:
        assert plot.score is not None
        assert plot.spy_score == (best_route(turned_round(plot.park)).score if SPY in variants else 0)


def test_the_rival_hands_over_a_park_and_waits_for_the_person():
    match = finish(take_turns(match_of("match", "", "expert", variants=[TAKEOVER]), 1))
    assert len(match.plots[0].park.placements) == 1
    assert (match.turns[0].task, match.turns[1], match.record.seats[0].moves) == ("gates", None, ())


def test_the_rival_carries_on_from_gates_that_it_has_already_drawn():
    gates = deal("other").gates
    match = finish(take_turns(match_of("match", "", "easy", variants=[TAKEOVER]).play(1, gates), 1))
    assert (match.plots[0].park.gates, len(match.plots[0].park.placements)) == (gates, 1)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("size", [(3, 4), (5, 5), (12, 3)])
def test_a_match_on_a_cramped_sheet_ends_within_the_rules(size, level):
    assert play_out(match_of("cramped", level, sheet=resized(*size, may_mirror=False))).over


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_largest_sheet_can_be_played(level):
    sheet = resized(12, 12, may_mirror=False)
    dealt = deal("large", sheet)
    assert legal_score(sheet, dealt, *finish(play_deal(sheet, dealt, level))) > 10


def test_nasty_parks_vary_with_the_salt_and_can_be_finished():
    setups = [finish(nasty_setup(PARK_1, 6, "expert", salt)) for salt in range(3)]
    assert len(set(setups)) == 3
    for gates, placement in setups:
        park = build(open_park(PARK_1, gates), placement)
        for face in 1, 2, 3, 4, 5:
            park = build(park, finish(choose_placement(park, face, "normal")))
        assert gates_joined(park)


def test_a_sheet_with_no_first_placement_has_no_nasty_park():
    block = Species("Block", make_shape(frozenset(Grid(3, 3).cells()), {}))
    with pytest.raises(Illegal, match="gates-leave-no-room"):
        finish(nasty_setup(resized(3, 3)._replace(species=(block,) * 6), 1, "normal"))


def test_the_finish_rate_tells_a_roomy_sheet_from_a_hopeless_one():
    finished, tried = finish(finish_rate(PARK_1))
    assert finished >= 0.9 * tried > 20
    assert finish(finish_rate(resized(5, 5))) == (0, tried)


def test_progress_only_rises():
    progress = [0, *take_turns(match_of("match", "normal", variants=[SPY, TAKEOVER]), 0), 1]
    assert len(progress) > 100
    assert progress == sorted(progress)
