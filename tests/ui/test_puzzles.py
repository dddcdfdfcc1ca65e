"""The trail, what is kept of it, and the review that shares its ways."""

import re

import pytest

from dinoland.advice.puzzles.puzzle import puzzles
from dinoland.match.record import Walk
from dinoland.ui.core import effects
from tests.advice.parks import every_route
from tests.games import early_loss, finished, played_like, stranded
from tests.ui.tab import TODAY, Storage, Tab

TRAIL = list(puzzles().values())


def solve(storage, *numbers):
    for puzzle in (TRAIL[number] for number in numbers):
        tab = Tab(f"#puzzle={puzzle.id}", storage).play(*puzzle.rest, Walk(puzzle.answer.route))
    return tab


def count(tab):
    return int(re.search(r"(\d+) of 48 solved", tab.open("#puzzles").text)[1])


@pytest.mark.parametrize("number", [0, 20, 47])
def test_a_puzzle_has_a_games_hooks_and_touches_no_game(number):
    puzzle = TRAIL[number]
    tab = Tab(f"#puzzle={puzzle.id}").find_goal()
    assert (tab.phase, len(tab.having("data-built"))) == ("build" if puzzle.rest else "route", 6 - len(puzzle.rest))
    tab.play(*puzzle.rest)
    assert not tab.values("data-wish") + tab.values("data-solved")
    tab.play(Walk(puzzle.answer.route))
    assert (tab.phase, tab.values("data-solved"), tab.values("data-score")) == ("done", ["true"], [str(puzzle.best)])
    assert [name for name in tab.values("class") if name.endswith(" idea") and not name.startswith("art")]
    assert (tab.figures().played, [key for key in tab.storage if ":game:" in key], count(tab)) == (0, [], 1)


def test_a_miss_says_how_much_and_where_and_keeps_nothing():
    puzzle = TRAIL[24]
    tab = Tab(f"#puzzle={puzzle.id}").play(*puzzle.instead, Walk(puzzle.walk_instead))
    assert tab.values("data-solved") == ["false"]
    assert f"Build differently for {puzzle.best - puzzle.obvious.score} more" in tab.text
    tab.press("retry")
    answer = puzzle.answer
    worst = min(
        (answer._replace(route=one) for one in every_route(answer.park, answer.route[:1])), key=lambda p: p.score
    )
    tab.play(*puzzle.rest, Walk(worst.route))
    assert f"{puzzle.best - worst.score} more in the walk" in tab.text
    tab.press("retry")
    assert tab.phase == "route"
    for _ in range(3):
        tab.press("undo")
    assert (tab.phase, len(tab.having("data-built")), count(tab)) == ("build", 5, 0)


def test_help_comes_in_three_steps():
    tab = Tab(f"#puzzle={TRAIL[47].id}")
    for words in "the next enclosure needs", "among the yellow cells", "Here is the answer":
        tab.press("hint")
        assert (words in tab.text, words in tab.last(effects.Announce).text) == (True, True)
    assert tab.path == TRAIL[47].answer.route
    assert tab.play(Walk(TRAIL[47].answer.route)).values("data-solved") == ["true"]


def test_a_chapter_brings_a_gift_and_two_phones_merge_in_any_order():
    tab = solve(Storage(), 0, 1, 2)
    other = Tab().import_file(tab.export())
    one, two = solve(tab.storage, 3, 4).export(), solve(other.storage, 5, 6).export()
    for first, second in (one, two), (two, one):
        merged = Tab().import_file(first).import_file(second).import_file(second)
        assert count(merged) == 7
        merged.open("#album").wait()
        assert merged.app.screen.album.things == ("telescope",)
    assert "Telescope" in solve(tab.storage, 5).text


def test_the_next_puzzle_is_the_next_unsolved_and_a_link_can_be_sent():
    tab = solve(Storage(), 1, 0)
    assert f"#puzzle={TRAIL[2].id}" in tab.values("href")
    tab.press("share")
    assert "Puzzle 1" in Tab(tab.last(effects.Share).text.split()[-1] + ".").text
    assert "no puzzle with that name" in Tab("#puzzle=" + TRAIL[0].id[:-1]).text


def review_of(match):
    tab = Tab(f"#seed={match.record.setup.seed}").finish(match)
    tab.follow("#review")
    tab.think()
    return tab


def test_the_review_opens_on_the_players_own_position_with_the_answer_hidden():
    match = finished(TODAY)
    tab = review_of(match)
    find = tab.app.screen.page
    assert f"Find {find.play.score - match.plots[0].score} more here" in tab.text
    assert (len(tab.having("data-built")), "thread" in tab.values("class")) == (find.built, False)
    tab.play(*find.play.park.placements[find.built :], Walk(find.play.route))
    assert tab.values("data-solved") == ["true"]
    assert any("#puzzle=" in href for href in tab.values("href")) == bool(tab.app.screen.solving.challenge.idea)
    assert tab.back().game.record.seats[0].moves == match.record.seats[0].moves


def test_the_review_says_when_it_uses_the_dice_as_they_fell_and_when_there_is_nothing():
    assert re.search("Find a way to open.*as they fell, the T. rex comes last", review_of(stranded()).text)
    assert "Nothing to find!" in review_of(played_like("hindsight", "fern")).text


def test_an_early_slip_is_shown_with_another_place_and_can_be_played_from():
    tab = review_of(early_loss())
    for _ in tab.app.screen.pages[1:]:
        tab.press("another")
    before, built = tab.text, tab.app.screen.page.built
    tab.press("instead")
    assert ("would have" in before, "would have" in tab.text) == (False, True)
    tab.press("from-here")
    assert (tab.phase, len(tab.having("data-built")), tab.game.record.seats[0].practice) == ("build", built, True)
