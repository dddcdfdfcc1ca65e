"""The wishes: how they are dealt, what grants them, and their JSON."""

import json
from collections import Counter
from datetime import date, timedelta
from itertools import pairwise

import pytest

import dinoland
from dinoland.advice.reach import is_out_of_reach
from dinoland.match.record import Setup
from dinoland.records.files.park_json import park_json
from dinoland.rules.built_in import PARK_1
from dinoland.rules.grid import beside
from dinoland.rules.route import headings, points_ahead
from dinoland.rules.wishes import COUNTS, Wish, is_granted, progress, wishes
from tests.advice.parks import every_route
from tests.games import GOLDEN, finished, played_like

DAYS = [str(date(2026, 1, 1) + timedelta(days=n)) for n in range(3000)]


def test_they_are_easy_a_landmark_and_hard_and_no_two_days_running_share_a_landmark():
    dealt = [wishes(seed) for seed in (*DAYS, "0001-01-01", "9999-12-31", "fern")]
    for easy, landmark, hard in dealt:
        assert (easy.needed, hard.needed, easy.kind != hard.kind) == (COUNTS[easy.kind][0], COUNTS[hard.kind][1], True)
        assert len(set(landmark.cells)) == 1 + (landmark.kind == "trees")
        assert all(0 < x < 6 and 0 < y < 7 and (x, y) not in PARK_1.centre for x, y in landmark.cells)
    assert all(one[1].kind != other[1].kind for one, other in pairwise(dealt[: len(DAYS)]))
    assert min(Counter(wish.kind for three in dealt for wish in three).values()) > 850


def test_released_wishes_never_change_and_only_a_seeded_base_game_has_any():
    released = json.loads((GOLDEN / "wishes-1.json").read_text("utf-8"))
    assert {seed: dinoland.deal(seed)["wishes"] for seed in released} == released
    others = (
        Setup("a", variants=frozenset({"spy"})),
        Setup("a", PARK_1._replace(may_mirror=False)),
        Setup(Setup("a").deal),
    )
    assert [setup.wishes for setup in others] == [()] * 3


@pytest.mark.parametrize("number", range(10))
def test_each_kind_counts_what_its_definition_says(number):
    park, route, *_ = (played_like("normal", f"wish {number}") if number % 2 else finished(f"wish {number}")).plots[0]
    looks = list(zip(route, headings(park, route), strict=True))
    points = [points_ahead(park, *look) for look in looks]
    seen = [park.layout.owners[beside(*look)] for look, scored in zip(looks, points, strict=True) if scored]
    wanted = {
        "favourite": sum(park.placements[index].face == park.placements[0].face for index in seen),
        "many": len(set(seen)),
        "roars": points.count(3),
        "gentle": points.count(2),
        "long": len(route),
        "in-a-row": max(map(len, "".join(map(str, points)).split("0"))),
    }
    assert {kind: progress(Wish(kind), park, route) for kind in COUNTS} == wanted
    for cell in park.sheet.grid.cells():
        granted = [is_granted(Wish(kind, 1, (cell,)), park, route) for kind in ("van", "pond", "trees")]
        assert granted == [cell in route, park.layout.owners.get(cell) in seen, cell not in park.layout.owners]


@pytest.mark.parametrize("number", range(4))
def test_a_wish_that_is_called_out_of_reach_is_granted_by_no_walk(number):
    park, route, *_ = finished(f"wish {number}").plots[0]
    routes, lost = list(every_route(park, route[:1])), 0
    for built in range(1, 7):
        so_far = park._replace(placements=park.placements[:built])
        landmarks = (Wish(kind, 1, (cell,)) for kind in ("van", "pond", "trees") for cell in park.sheet.grid.cells())
        for wish in *landmarks, *(Wish(kind, count) for kind in COUNTS for count in range(1, 25)):
            if is_out_of_reach(wish, so_far):
                lost += 1
                assert not any(is_granted(wish, park, one) for one in routes)
    assert lost


def test_play_passes_them_on_and_check_judges_them():
    deal = dinoland.deal("fern")
    park = dinoland.play(deal, "easy")
    assert park["wishes"] == deal["wishes"] == dinoland.play({"seed": "fern"}, "easy")["wishes"]
    plot = played_like("easy", "fern").plots[0]
    assert dinoland.check(park)["granted"] == [is_granted(wish, *plot[:2]) for wish in wishes("fern")]
    assert "granted" not in dinoland.check(park | {"route": None}) | dinoland.check(park_json(*plot[:2]))


@pytest.mark.parametrize(
    ("wish", "words"),
    [
        ({"kind": "cake"}, "kind"),
        ({"kind": "long"}, "count"),
        ({"kind": "trees", "cells": ["b2"]}, "two cells"),
        (3, "object"),
    ],
)
def test_a_bad_wish_is_named(wish, words):
    with pytest.raises(ValueError, match=words):
        dinoland.check(dinoland.play({"seed": "fern"}, "easy") | {"wishes": [wish]})
