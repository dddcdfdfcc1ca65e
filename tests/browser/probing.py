"""Drives the shell with the test double in probe/ in place of the game."""

import time
from pathlib import Path

from playwright.sync_api import Page

from dinoland.site import Files
from dinoland.site.assemble import assemble
from dinoland.site.files import read_folder, under
from dinoland.site.runtime import game_sources


def probe_files() -> Files:
    return assemble(game_sources() | under("dinoland/ui", read_folder(Path(__file__).with_name("probe"))))


def show(page: Page, markup: str) -> None:
    page.evaluate("markup => { window.markup = markup; dispatchEvent(new Event('pageshow')) }", markup)


def do(page: Page, python: str) -> None:
    """Have the double evaluate this, and perform the effects that it gives."""
    page.evaluate(
        """value => {
            const button = document.querySelector("main").appendChild(document.createElement("button"));
            Object.assign(button.dataset, { action: "do", value });
            button.click();
            button.remove();
        }""",
        python,
    )


def heard(page: Page, kind: str, count: int = 0) -> list[list]:
    """The fields of each event of this kind since the last call, once there are at least `count`."""
    until(page, f"events.filter(event => event[0] === {kind!r}).length >= {count}")
    return page.evaluate(
        """kind => {
            const found = events.filter(event => event[0] === kind);
            window.events = events.filter(event => event[0] !== kind);
            return found.map(event => event.slice(1));
        }""",
        kind,
    )


def until(page: Page, condition: str) -> None:
    """Playwright's `wait_for_function` can't await a promise, and needs `eval`, which the site's policy forbids."""
    deadline = time.monotonic() + 90
    while not page.evaluate(condition):
        assert time.monotonic() < deadline, f"Never true: {condition}"
        page.wait_for_timeout(50)
