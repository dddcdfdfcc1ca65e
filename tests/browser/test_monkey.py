"""A seeded monkey in the real browser. The `visit` fixture fails on any exception that reaches the console."""

from random import Random

import pytest

from tests.browser.playing import swipe, visit_game
from tests.browser.visitor import wait_until_ready
from tests.games import finished
from tests.monkey import ADDRESSES, KEYS, REMOVING, STAMINA, TEXTS, assert_nothing_lost, progress

CONTROLS = "main :is(button, a[href^='#'], input:not([type=file], [type=hidden]), textarea, summary)"
STAY_HERE = "print = () => {}; document.querySelectorAll('main a[href^=http]').forEach((link) => link.remove())"
PRESS = """([selector, share, text]) => {
    const controls = [...document.querySelectorAll(selector)].filter((control) => control.checkVisibility());
    const control = controls[Math.floor(share * controls.length)];
    control.focus();
    if (control.matches("textarea, [type=text]")) control.value = text;
    control.click();
}"""


def act(page, chance):
    def point():
        return chance.uniform(0, 360), chance.uniform(50, 640)

    def reload():
        page.reload()
        wait_until_ready(page)

    acts = {
        lambda: page.evaluate(PRESS, [CONTROLS, chance.random(), chance.choice(TEXTS)]): 30,
        lambda: page.touchscreen.tap(chance.uniform(30, 330), chance.uniform(80, 420)): 15,
        lambda: swipe(page, *(point() for _ in range(3))): 10,
        lambda: page.keyboard.press(chance.choice(KEYS)): 25,
        lambda: page.evaluate("address => location.hash = address", chance.choice(ADDRESSES)): 10,
        lambda: page.evaluate("navigation.canGoBack && history.back()"): 3,
        reload: 1,
    }
    chance.choices(list(acts), list(acts.values()))[0]()


@pytest.mark.parametrize("seed", range(STAMINA))
def test_no_exception_no_dead_end_and_no_lost_game(visit, seed):
    chance, record, kept = Random(seed), finished("fern").record, {}
    page = visit_game(visit, record.with_moves(0, record.seats[0].moves[: 4 + seed % 4]))
    for _ in range(200):
        page.evaluate(STAY_HERE)
        asked = page.locator(", ".join(f"[data-action={action}]" for action in REMOVING)).count()
        act(page, chance)
        assert page.locator("main a[href^='#']").count()
        now = progress(page.evaluate("({...localStorage})"))
        assert_nothing_lost(kept, now, asked)
        kept = now
