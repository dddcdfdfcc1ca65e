from random import Random

import pytest

from dinoland.advice.review.reasons import KINDS, Reason, reason_for
from dinoland.advice.route.best import best_route
from dinoland.rules.grid import parse_cell, parse_gate
from dinoland.rules.park import build, cuts_gates_off, enclosure, facing, legal_placements
from dinoland.rules.route import headings, sightings
from tests.advice.parks import every_route, make_park, place, random_park, resized


def cells(names):
    return tuple(map(parse_cell, names.split()))


def edges(names):
    return tuple(map(parse_gate, names.split()))


def safe_places(park, face):
    return [placement for placement in legal_placements(park, face) if not cuts_gates_off(park, placement)]


def test_shutting_the_exit_in_is_cut_off():
    before = make_park("f8s", "g3e", place(5, "a5", 3))
    reason = reason_for(before, place(6, "e3", 3, True), place(6, "e1"))
    assert reason == Reason("cut-off", cells=cells("e3 e4 f4 f5 g4"))


def test_a_dashed_fence_against_a_wavy_one_is_ruined():
    before = make_park("f1n", "a1n", place(6, "c5", 1, True))
    reason = reason_for(before, place(3, "a7", 2), place(3, "e7", 0, True))
    assert reason == Reason("ruined", 3, cells("a7 b7 b8 c7 c8"), edges("c7n"))


def test_the_victim_may_be_an_earlier_enclosure():
    before = make_park("a1n", "g8s", place(3, "c4"))
    reason = reason_for(before, place(1, "c6"), place(1, "a7"))
    assert reason == Reason("ruined", 3, cells("c4 c5 d4 d5 e5"), edges("c5s"))


def test_leaving_the_t_rex_no_safe_place_is_no_room():
    before = make_park("a6w", "e8s", place(1, "d5", 3, True), place(5, "b5", 2))
    played, better = place(4, "b2", 1), place(4, "a1")
    reason = reason_for(before, played, better)
    assert (reason.kind, reason.face) == ("no-room", 6)
    assert not safe_places(build(before, played), 6)
    assert set(reason.cells) in [enclosure(before.sheet, one).cells for one in safe_places(build(before, better), 6)]


def test_wavy_fences_on_the_border_face_the_wall():
    before = make_park("g1n", "g7e", place(1, "d4", 2))
    assert reason_for(before, place(3, "a5"), place(3, "a7", 2)) == Reason("faces-wall", edges=edges("a5w a6w"))


def test_dashed_fences_that_touch_are_hidden():
    before = make_park("a7w", "g1e", place(3, "c3", 0, True))
    assert reason_for(before, place(5, "d5"), place(5, "d7", 3)) == Reason("hidden", edges=edges("d4s d5n"))


def test_wavy_fences_along_a_one_cell_corridor_are_out_of_reach():
    before = make_park("a1n", "a8s", place(2, "d4"))
    reason = reason_for(before, place(3, "b6"), place(3, "e7"))
    assert reason.kind == "out-of-reach"
    assert set(edges("b6w b7w b7s c7s d7s")) >= set(reason.edges) >= set(edges("b7s c7s d7s"))


def test_fencing_both_gates_into_a_corner_is_a_short_route():
    before = make_park("f8s", "g8e", place(2, "b4"))
    played = place(6, "d6", 3)
    reason = reason_for(before, played, place(6, "e1", 2, True))
    assert reason.kind == "short-route"
    assert parse_cell("a1") in reason.cells


def test_better_views_are_those_that_only_the_other_walk_has():
    park, marked = make_park("d1n", "a7w"), 0
    park = park.with_placement(place(5, "d3"))
    places = [one for one in legal_placements(park, 1) if not cuts_gates_off(park, one)]
    for played, other in zip(Random(0).sample(places, 40), Random(1).sample(places, 40), strict=True):
        reason, (ours, theirs) = reason_for(park, played, other), map(park.with_placement, (played, other))
        if reason.kind == "better-views":
            seen = {facing((one.cell, one.side)) for one in sightings(theirs, best_route(theirs).route)}
            assert best_route(theirs).score > best_route(ours).score
            assert set() < set(reason.edges) <= seen
            marked += 1
        elif reason.kind in ("more-room", "outlook"):
            assert best_route(theirs).score <= best_route(ours).score
    assert marked


@pytest.mark.parametrize("seed", range(25))
def test_what_a_reason_says_of_routes_holds_for_every_route(seed):
    before = random_park(seed, rounds=2, sheet=resized(6, 6))
    places = safe_places(before, 1)[:8]
    for played, better in zip(places, reversed(places), strict=True):
        reason, park = reason_for(before, played, better), before.with_placement(played)
        assert reason.kind in KINDS
        if reason.kind in ("out-of-reach", "short-route"):
            looks = {look for route in every_route(park) for look in zip(route, headings(park, route), strict=True)}
            assert reason.edges or reason.cells
            assert looks.isdisjoint(map(facing, reason.edges))
            assert {cell for cell, _ in looks}.isdisjoint(reason.cells)
