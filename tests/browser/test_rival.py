import re

from playwright.sync_api import expect

import dinoland
from dinoland.records.files.park_json import park_json
from tests.browser.playing import expect_phase, match_in, placements, press, rush, skip_walk, unfold
from tests.games import finished

THINKING = {"timeout": 90_000}


def test_a_game_against_the_rival_with_a_hint_and_the_review(visit):
    moves = finished("fern").record.seats[0].moves
    page = visit("#together")
    page.get_by_role("button", name="The rival").tap()
    page.get_by_label("Rival's level").select_option("expert")
    page.get_by_label("Seed").fill("fern")
    page.get_by_role("button", name="Start").tap()
    rush(page, moves[:6])
    press(page, "hint")
    press(page, "take-hint")
    expect(page.locator(".status")).to_contain_text("is the best way on", **THINKING)
    expect(page.locator("header")).to_contain_text("hinted")
    rush(page, moves[6:])
    skip_walk(page)
    expect(page.locator("[data-standing]")).to_contain_text("Doc Flint")
    rival = match_in(page).plots[1]
    assert park_json(rival.park, rival.route) | {"seed": "fern"} == dinoland.play({"seed": "fern"}, "expert")
    expect(page.locator("[data-medal]")).to_contain_text("Doc Flint won")

    unfold(page)
    page.get_by_role("link", name="Review").tap()
    expect(page.locator(".judgement")).to_contain_text("The biggest lesson", **THINKING)
    for _ in range(6):
        page.keyboard.press("ArrowLeft")
    for number in range(1, 7):
        expect(page.get_by_role("heading", name=f"Review: round {number}")).to_be_visible(**THINKING)
        expect(page.locator(".judgement")).to_contain_text(re.compile("place"))
        press(page, "move", "e")
    expect(page.locator(".judgement")).to_contain_text("best route")
    press(page, "move", "w")
    press(page, "retry")
    expect_phase(page, "build")
    assert placements(page) == moves[:5]
    press(page, "hint")
    expect(page.locator(".status")).to_have_text("Here is one good place.", **THINKING)
    press(page, "confirm")
    expect_phase(page, "route")
