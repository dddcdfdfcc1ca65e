"""Leading a room, and entering a paper park."""

import pytest

from dinoland.match.record import Setup
from dinoland.records.codes.sheet_code import encode_sheet
from dinoland.rules.built_in import PARK_1
from dinoland.rules.deal import Deal, deal
from dinoland.ui.effects import Announce
from tests.games import find_game
from tests.paper.sheets import FIXED, UNMIRRORED, gates, gates_on
from tests.ui.tab import Tab

ROLLED = Deal(gates("a6w g4e"), (3, 1, 5, 4, 2, 3))


def dice_on(tab):
    return {int(label[-1]) for label in tab.values("aria-label") if label.startswith("The die shows")}


def coming_on(tab):
    return {name for name, _ in PARK_1.species if name in tab.values("aria-label")}


def test_a_room_starts_from_a_fresh_seed_that_phones_can_play():
    tab = Tab("#room")
    assert tab.phase == "room"
    assert tab.address != Tab("#room").address
    phone = Tab(tab.values("data-qr")[0])
    assert phone.game.setup.seed in tab.text
    assert gates_on(phone) == gates_on(tab) == gates_on(tab.reloaded())


def test_each_round_shows_its_face_and_no_later_one():
    tab, faces = Tab("#room&seed=fern"), deal("fern").faces
    assert not dice_on(tab)
    for done, key in enumerate(["ArrowRight", " ", "Enter", "ArrowDown", "PageDown", " "], 1):
        tab.key(key)
        assert dice_on(tab) == set(faces[:done])
        assert len(coming_on(tab)) == [5, 4, 3, 2, 6, 0][done - 1]
        assert f"The die shows {faces[done - 1]}" in tab.last(Announce).text
        assert tab.reloaded().page.markup == tab.page.markup
    for key, step in [(" ", "7"), (" ", "7"), ("ArrowLeft", "6"), ("Backspace", "5"), *[("ArrowUp", None)] * 6]:
        tab.key(key)
        assert not step or tab.values("data-step") == [step]
    assert tab.values("data-step") == ["0"]


@pytest.mark.parametrize(("sheet", "face", "ways"), [(PARK_1, 6, 8), (PARK_1, 2, 4), (UNMIRRORED, 6, 4)])
def test_an_enclosure_is_shown_in_every_way_that_it_may_lie(sheet, face, ways):
    tab = Tab(f"#room&gates=a6w-g4e&rolls={face}&step=1&sheet={encode_sheet(sheet)}")
    assert tab.values("class").count(f"enclosure face-{face}") == ways


def test_a_real_die_is_rolled_again_on_a_repeat_until_the_last_round():
    tab = Tab("#room")
    tab.press("deal", "die")
    tab.press("gate", "a6w")
    tab.press("gate", "g4e")
    assert not tab.values("data-qr")
    for done, face in enumerate(ROLLED.faces):
        tab.press("confirm")
        tab.press("confirm")
        assert tab.values("data-step") == [str(done + 1)]
        if 0 < done < 5:
            tab.press("roll", "3")
            assert "Roll again!" in tab.text
        tab = tab.reloaded()
        tab.press("roll", str(face))
        assert PARK_1.species[face - 1].name in tab.last(Announce).text
    tab.press("confirm")
    assert Tab(tab.values("data-qr")[0]).game.setup == Setup(ROLLED)
    tab.press("enter")
    assert tab.game.setup == Setup(ROLLED)


def test_a_roll_can_be_typed():
    tab = Tab("#room&gates=a6w-g4e&step=1")
    tab.key("4", "Digit4")
    assert dice_on(tab) == {4}


def test_only_the_latest_roll_can_be_changed():
    tab = Tab("#room&gates=a6w-g4e&rolls=31&step=1")
    assert "change-roll" not in tab.values("data-action")
    tab.press("confirm")
    tab.press("change-roll")
    tab.press("roll", "6")
    assert "rolls=36" in tab.address


def test_a_gate_put_on_the_other_changes_places_with_it():
    tab = Tab("#room&gates=a6w-g1e")
    tab.press("gate", "g1n")
    assert gates_on(tab.reloaded()) == ["g1n", "a6w"]


def test_fixed_gates_stay_with_a_real_die():
    tab = Tab(f"#room&sheet={encode_sheet(FIXED)}")
    tab.press("deal", "die")
    assert gates_on(tab) == ["a2w", "g7e"]
    assert "gate" not in tab.values("data-action")


def test_the_leaders_gates_can_be_printed():
    tab = Tab("#room&gates=a6w-g4e")
    tab.follow("#print")
    assert (tab.phase, gates_on(tab)) == ("print", ["a6w", "g4e"])


def test_a_phone_that_joined_a_real_die_keeps_its_game_over_a_reload():
    phone = Tab("#room&gates=a6w-g4e&rolls=315423&play=1")
    phone.play(*find_game(Setup(ROLLED), lambda match: match.plots[0].route).record.seats[0].moves[:2])
    assert len(phone.reloaded().having("data-built")) == 2


def test_one_paper_park_after_another_gets_its_score_and_its_best_route():
    tab = Tab("#room")
    tab.follow("#room&enter")
    tab.press("gate", "a6w")
    tab.press("gate", "g4e")
    tab.press("enter")
    assert tab.phase == "enter"
    for face in "3315426":  # The second 3 is refused, and the 6 is a slip.
        tab.press("roll", face)
    tab.press("step-back")
    tab.press("roll", "3")
    entering = tab.address
    for least in (3, 12):
        match = find_game(Setup(ROLLED), lambda match, least=least: (match.plots[0].score or 0) > least)
        tab.open(entering).press("enter")
        tab.finish(match)
        assert tab.values("data-score") == [str(match.plots[0].score)]
        assert "Best route" in tab.unfold().text


def test_a_paper_park_with_a_seed_needs_only_that():
    tab = Tab("#room&enter=1")
    tab.press("enter-seed", seed=" ")
    assert "empty" in tab.text
    tab.press("enter-seed", seed="FERN")
    assert tab.game.setup == Setup("fern")


@pytest.mark.parametrize(
    "more",
    ["seed=2099-01-01", "seed=a&step=x", "gates=a6w-a6w", "gates=a6w-g4e&rolls=33", "gates=a6w-g4e&rolls=1234561"],
)
def test_a_bad_address_gets_a_message(more):
    assert Tab(f"#room&{more}").values("role") == ["alert"]
