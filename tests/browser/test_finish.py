"""Room and the end card, in a real page."""

import json
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from dinoland.records.codes.links import record_address
from tests.browser.playing import (
    expect_phase,
    hold,
    open_address,
    press,
    tap_cell,
    unfold,
    visit_game,
)
from tests.games import finished, played_like, stranded
from tests.ui.tab import Storage, Tab
from tests.ui.test_chats import MESSAGES, chat, zipped

DAY = "2027-01-05"


def test_a_dinosaur_with_no_room_is_crossed_out(visit):
    record = stranded().record
    page = visit_game(visit, record.with_moves(0, record.seats[0].moves[:4]))
    hold(page, record.seats[0].moves[4])
    expect(page.locator("[data-danger='6']")).to_be_visible()


@pytest.mark.parametrize("locale", ["en-US", "zh-TW"])
def test_the_card_fits_a_small_phone_with_friends_a_streak_and_a_personal_best(visit, locale):
    storage = Storage()
    for day in (str(date.fromisoformat(DAY) - timedelta(days)) for days in (2, 1)):
        Tab("", storage, time=f"{day} 12:00").finish(finished(day))
    *places, walk = played_like("normal", DAY).record.seats[0].moves
    tab = Tab("", storage).play(*places)
    for number, name in enumerate(["Grandmother Lin", "小明", "Ken"], 2):
        tab.open(record_address(finished(DAY, name, number, skip=number).record))
    script = f"for (const [key, text] of Object.entries({json.dumps(storage.items())})) localStorage[key] ??= text"
    page = visit(init_script=script, time=f"{DAY}T12:00:00", locale=locale)
    for cell in walk.route[1:]:
        tap_cell(page, cell)
    press(page, "confirm")

    skip = page.locator(".walking [data-action=cancel]").bounding_box()
    middle = skip["x"] + skip["width"] / 2, skip["y"] + skip["height"] / 2
    page.touchscreen.tap(*middle)
    page.touchscreen.tap(*middle)
    expect(page.locator(".podium .step")).to_have_count(4)
    expect_phase(page, "done")
    assert page.locator("#more, #field-name, .walking").count() == 0
    assert page.locator("main :is(a, button, input, select)").count() <= 8 + 3 + 4  # with the wishes and the podium
    assert page.evaluate("document.documentElement.scrollHeight") == 640
    for marker in page.locator("[data-standing] bdi").all():
        expect(marker).to_be_in_viewport(ratio=1)


def test_escape_closes_the_name_question_back_closes_more_and_a_zipped_chat_opens(visit):
    page = visit_game(visit, finished("fern", "").record)
    press(page, "share")
    expect(page.locator("#field-name")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#field-name")).to_have_count(0)
    unfold(page)
    page.go_back()
    expect(page.locator("#more")).to_have_count(0)
    expect_phase(page, "done")
    open_address(page, "#menu")
    expect_phase(page, "menu")
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    open_address(page, "#paste")
    content = zipped(_chat_dot_txt=chat("WhatsApp on an iPhone", *MESSAGES))
    page.set_input_files("#open-chat", {"name": "Chat.zip", "mimeType": "application/zip", "buffer": content})
    expect(page.locator("[data-standing]")).to_have_count(2)
