from random import Random

import pytest

from dinoland.match.merging import merge
from dinoland.match.record import Seat, Setup, Walk
from dinoland.match.replay import Turn, replay
from dinoland.match.standings import rank, results, table
from dinoland.records.tries import linked_results
from dinoland.rules.grid import Gates, parse_cell, parse_gate
from dinoland.rules.park import Placement, cuts_gates_off, legal_placements
from dinoland.rules.refusal import Illegal, Refusal
from tests.games import find_game, finished, golden_record, lost, new_match, play_on

SPY, TAKEOVER = frozenset({"spy"}), frozenset({"takeover"})
PAIR = Seat(1, "Mei"), Seat(2, "Ken")


def enclosures(plot):
    return len(plot.park.placements)


def test_the_designers_example_13_against_19_is_minus_6():
    plot = replay(golden_record("13 against 19")).plots[0]
    assert (plot.own_score, plot.spy_score, plot.score) == (13, 19, -6)


def test_when_the_sixth_puts_everyone_out_five_count():
    match = replay(golden_record("everyone has five"))
    assert match.over
    for owner, plot in enumerate(match.plots):
        assert all(cuts_gates_off(plot.park, sixth) for sixth in legal_placements(plot.park, match.face(owner)))
        assert (enclosures(plot), plot.loss) == (5, None)
        assert plot.spy_route
        assert plot.score == plot.own_score - plot.spy_score


def test_five_lose_and_get_no_spy_when_another_park_has_six():
    match = replay(golden_record("five against six"))
    five, six = sorted(match.plots, key=enclosures)
    assert (five.loss, five.score, five.spy_route) == ("five", None, None)
    assert five.route
    assert six.spy_route


def test_a_park_of_five_gets_no_spy_until_the_other_is_played():
    record = golden_record("everyone has five")
    unfinished = record.with_moves(0, record.seats[0].moves[:-1]).with_moves(1, record.seats[1].moves[:-2])
    assert replay(unfinished).turns == (None, Turn(1, 1, "walk"))


@pytest.mark.parametrize("loss", ["no-room", "cut-off"])
def test_a_loss_ends_the_game_with_no_score(loss):
    match = lost(loss)
    assert match.over
    assert (match.plots[0].loss, match.plots[0].score) == (loss, None)
    with pytest.raises(Illegal):
        match.play(0, Placement(match.record.setup.deal.faces[-1], (0, 0)))


def test_a_lost_park_gets_no_spy_and_its_owner_still_spies():
    match = find_game(Setup("spies", variants=SPY), lambda match: match.plots[0].loss and match.plots[1].route, *PAIR)
    assert match.plots[0].spy_route is None
    assert match.record.seats[0].moves[-1] == Walk(match.plots[1].spy_route)


def test_nobody_spies_before_playing():
    match = play_on(new_match(Setup("spies", variants=SPY), *PAIR), Random(1), seats=[0])
    assert match.turns == (None, Turn(1, 1, "build"))


def test_takeover_passes_parks_to_the_left_and_each_sets_one_up_first():
    match = new_match(Setup("three", variants=TAKEOVER), *PAIR, Seat(3))
    assert match.turns == (Turn(0, 1, "gates"), Turn(1, 2, "gates"), Turn(2, 0, "gates"))
    match = play_on(match, Random(0), seats=[0])
    assert match.turns == (None, Turn(1, 2, "gates"), Turn(2, 0, "gates"))
    assert play_on(match, Random(0), seats=[1], moves=2).turns[1] == Turn(1, 1, "build")


def test_takeovers_sixth_may_not_cut_the_gates_off():
    for attempt in range(200):
        match = play_on(new_match(Setup("sixth", variants=TAKEOVER)), Random(attempt), moves=6)
        park = match.plots[0].park
        fatal = [p for p in legal_placements(park, match.face(0)) if cuts_gates_off(park, p)]
        if match.turns[0] == Turn(0, 0, "build") and fatal:
            break
    with pytest.raises(Illegal, match="must-keep-route"):
        match.play(0, fatal[0])


def test_takeovers_gates_may_be_neighbours_but_not_one_cell():
    match = new_match(Setup("gates", variants=TAKEOVER))
    assert match.play(0, Gates(parse_gate("a1n"), parse_gate("b1n"))).turns[0].task == "build"
    with pytest.raises(Illegal, match="gates"):
        match.play(0, Gates(parse_gate("a1n"), parse_gate("a1w")))


def test_moves_out_of_turn_or_with_another_face_are_illegal():
    match = new_match(Setup("turns"))
    with pytest.raises(Illegal, match="out-of-turn"):
        match.play(0, Walk((parse_cell("a1"),)))
    with pytest.raises(Illegal, match="faces"):
        match.play(0, Placement(match.face(0) % 6 + 1, parse_cell("c3")))


def test_ties_share_a_place_and_a_negative_score_beats_a_loss():
    negative = results(golden_record("13 against 19"))[0]
    out = results(lost("cut-off").record)[0]
    good = results(finished("ties").record)[0]
    ranked = rank([out, negative, good, good, out])
    assert [(place, result.plot.score) for place, result in ranked] == [
        *[(1, good.plot.score)] * 2,
        (3, -6),
        *[(4, None)] * 2,
    ]


def test_a_table_has_each_player_once_and_practice_apart():
    first, second = (finished("table", skip=skip).record for skip in (0, 1))
    practice, hinted = (
        finished("table", skip=skip, **{label: True}).record for skip, label in ((2, "practice"), (3, "hinted"))
    )
    counted, apart = table(linked_results([practice, first, second, first, hinted]))
    assert [result.record for _, result in counted] == [first]
    assert (len(apart), [result.record for _, result in apart if result.seat.counts]) == (2, [second])


def test_merging_never_rolls_back_and_reports_a_contradiction():
    whole, other = finished("merge").record, finished("merge", skip=1).record
    part = whole.with_moves(0, whole.seats[0].moves[:3])
    assert merge(whole, part) == merge(part, whole) == whole
    with pytest.raises(Refusal, match="match-contradicts"):
        merge(part, other)
