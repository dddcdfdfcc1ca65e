"""The forecast, the other aids, and whoever is on the track."""

from dinoland.advice.route.best import best_route
from dinoland.match.record import Seat, Setup
from dinoland.records.codes.links import record_address
from dinoland.records.stored.saved import Saved
from dinoland.records.stored.store import Store
from dinoland.ui import effects
from dinoland.ui.game.game import game_address
from tests.games import finished, new_match, played_like, stranded
from tests.ui.tab import TODAY, Storage, Tab

GAME = played_like("normal", TODAY)
*PLACES, WALK = GAME.record.seats[0].moves


def worth(match, rounds, seat=0):
    park = match.plots[seat].park
    return best_route(park._replace(placements=park.placements[:rounds])).score


def has_class(tab, name):
    return sum(name in names.split() for names in tab.values("class"))


def test_each_round_shows_the_best_walk_now_and_with_the_enclosure_in_hand():
    tab = Tab()
    for built, placement in enumerate(PLACES):
        tab.foresee().hold(placement)
        assert (tab.values("data-forecast"), f"{worth(GAME, built)} → …" in tab.read.words) == ([], True)
        tab.foresee()
        assert tab.values("data-forecast") == [str(worth(GAME, built + 1))]
        assert f"{worth(GAME, built)} → {worth(GAME, built + 1)}" in tab.read.words
        assert str(worth(GAME, built + 1)) in tab.last(effects.Announce).text
        assert (tab.values("data-score"), has_class(tab, "lit"), has_class(tab, "trail")) == (["0"], 0, 0)
        tab.press("confirm")
    assert f" of {GAME.plots[0].score}" in tab.text
    for cell in WALK.route:
        tab.tap(cell)
    assert ("That's the best walk" in tab.text, has_class(tab, "lit")) == (True, 0)


def test_a_late_answer_is_never_shown_for_another_place():
    tab = Tab().foresee()
    tab.tap("d4")
    late = list(tab.quick_jobs)
    tab.press("turn")
    wanted, tab.quick_jobs = tab.quick_jobs, late
    assert tab.foresee().values("data-forecast") == []
    tab.quick_jobs = wanted
    assert tab.foresee().values("data-forecast")
    tab.tap("a8")
    assert (tab.values("data-forecast"), tab.quick_jobs) == ([], [])


def test_the_forecast_comes_after_a_visit_to_the_menu_and_after_a_reload():
    tab = Tab()
    tab.hold(PLACES[0])
    tab.open("#menu").foresee().back()
    assert tab.foresee().values("data-forecast") == tab.reloaded().foresee().values("data-forecast") != []


def test_a_fall_has_its_cause_and_what_has_no_room_is_crossed_out():
    *first, fourth, fifth, _ = stranded().record.seats[0].moves
    tab = Tab("#seed=s1").play(*first)
    tab.hold(fourth)
    assert "18 → 13" in tab.foresee().read.words
    assert ("so the best walk falls to 13" in tab.text, tab.values("data-danger")) == (True, [])
    tab.press("confirm")
    tab.hold(fifth)
    assert tab.foresee().values("data-danger") == ["3", "6"]
    assert "T. rex: no room" in tab.values("aria-label")
    tab.key("Backspace")
    assert tab.values("data-danger") == []
    assert "Every place for the T. rex cuts the gates off" in tab.reloaded().play(fifth).text


def test_paper_rules_take_the_aids_away_and_change_no_record():
    tab = Tab()
    tab.hold(PLACES[0])
    assert has_class(tab.foresee(), "dimmed")
    tab.open("#settings").press("paper-rules", "on")
    tab.back().foresee()
    assert (tab.values("data-forecast"), has_class(tab, "dimmed"), "It fits." in tab.read.words) == ([], 0, True)
    tab.press("confirm")
    tab = tab.reloaded().play(*PLACES[1:]).foresee()
    assert f" of {GAME.plots[0].score}" not in tab.text
    tab.play(WALK).wait()
    assert tab.game.sent.seats[0]._replace(id=1) == GAME.record.seats[0]
    assert tab.values("data-medal") == ["silver"]


def test_a_friend_is_on_the_track_in_every_round_and_after_a_hint():
    friend = finished(TODAY, "Mei", 9, hinted=True)
    tab, standing = Tab(record_address(friend.record)), [str(friend.plots[0].score)]
    tab.press("hint")
    tab.press("take-hint")
    tab.think()
    tab.key("Backspace")
    for placement in PLACES:
        tab = tab.reloaded()
        assert (tab.values("data-standing"), f"{standing[0]} (hinted)" in tab.read.words) == (standing, True)
        tab.play(placement)
    assert (tab.phase, tab.values("data-standing")) == ("route", standing)


def test_the_keepers_forecast_keeps_step_with_the_players_round():
    storage, record = Storage(), new_match(Setup(TODAY), Seat(1), Seat(2, rival="easy")).record
    tab = Tab(
        game_address(Store(storage, lambda: 1).keep(Saved(record, (0,), Tab().app.context.today, by=(1,)))), storage
    )
    tab.think()
    for built, placement in enumerate(PLACES):
        words = tab.foresee().read.words
        assert words[words.index("Pip") + 2] == str(worth(tab.game.match, built, seat=1))
        tab.play(placement)
