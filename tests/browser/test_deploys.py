"""With no service worker, a deploy takes away files that an open page has yet to fetch."""

import re

import pytest
from playwright.sync_api import expect

from dinoland.site.host import Host
from tests.browser.playing import expect_phase
from tests.browser.visitor import BLOCKED

NEWER = "newer-release"
RETRY = "[data-trouble=more] button"


def deployed(built, changed):
    """The next release, in which one asset has a new name."""
    old = next(path for path in built if path.startswith(f"assets/{changed}-")).removeprefix("assets/")
    release = re.search(r'"id": "(\w+)"', built["service-worker.js"].decode())[1]
    return {
        path.replace(old, f"new-{old}"): content.replace(old.encode(), f"new-{old}".encode()).replace(
            release.encode(), NEWER.encode()
        )
        for path, content in built.items()
    }


@pytest.fixture
def host(visit, built):
    visit.expect_errors("404")
    with Host(built).in_background() as host:
        yield host


def open_history(page):
    page.evaluate("location.hash = 'history'")


def test_history_opens_in_the_new_release(visit, built, host):
    page = visit(host.url)
    host.files = built | {"index.html": b"<p>Log in to the Wi-Fi"}
    page.route("**/more-*", lambda route: route.fulfill(status=404), times=1)
    open_history(page)
    expect(page.locator(RETRY).first).to_be_visible()

    host.files = deployed(built, "more")
    open_history(page)
    expect_phase(page, "history")
    assert page.evaluate("dinoland.release.id") == NEWER


def test_a_code_whose_script_has_gone(visit, built, host):
    page = visit(f"{host.url}#menu")
    host.files = deployed(built, "qr")
    with page.expect_event("load"):
        page.evaluate("location.hash = 'print'")
    assert page.evaluate("dinoland.release.id") == NEWER


def test_a_cache_that_keeps_the_old_page_causes_one_reload(visit, built, host):
    host.files = deployed(built, "python")
    loads = []

    def old_page(route):
        if not route.request.is_navigation_request():
            return route.continue_()
        loads.append(route.request)
        return route.fulfill(body=built["index.html"], content_type="text/html")

    context = visit.new_context()
    context.route(host.url, old_page)
    with context.expect_event("requestfinished", lambda request: request.url == host.url and loads[1:] != []):
        page = visit(host.url, context=context, wait=False)
    page.wait_for_load_state("networkidle")
    expect(page.locator("[data-trouble=download]")).to_be_visible()
    assert len(loads) == 2


def test_a_game_that_cannot_be_saved_is_left_only_when_the_player_asks(visit, built, host):
    page = visit(host.url, init_script=BLOCKED)
    host.files = deployed(built, "more")
    open_history(page)
    expect(page.locator(RETRY).first).to_be_visible()
    assert page.evaluate("dinoland.release.id") != NEWER
    page.locator(RETRY).first.tap()
    expect_phase(page, "history")
    assert page.evaluate("dinoland.release.id") == NEWER
