"""The game works offline, across a release, in any folder, with no storage, and straight from the checkout."""

import ast
import json
import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from dinoland.rules.built_in import PARK_1
from dinoland.rules.deal import deal
from dinoland.site import CHECKOUT
from dinoland.site.assemble import assemble
from dinoland.site.files import under
from dinoland.site.headers import headers_for
from dinoland.site.host import Host
from dinoland.site.runtime import game_sources
from tests.browser.playing import click_each
from tests.browser.probing import do, heard, until
from tests.browser.scripted import scripts
from tests.browser.visitor import BLOCKED, wait_for_snapshot, wait_until_ready, was_restored

SCRIPT = next(scripts())


def play(page, rounds):
    for clicks in rounds:
        click_each(page, clicks)


def expect_the_end(page):
    expect(page.locator("body")).to_have_attribute("data-phase", "done")
    expect(page.locator("[data-score]").first).to_have_attribute("data-score", str(SCRIPT.score))


def release_of(page):
    return page.evaluate("dinoland.release.id")


def test_after_one_visit_to_a_sub_folder_the_game_needs_no_network(visit, built):
    files = under("games/dino land", built)
    with Host(files, headers=lambda path: headers_for(path) | {"Cache-Control": "no-store"}).in_background() as host:
        site = f"{host.url}games/dino%20land/"
        page = visit(site, service_workers="allow")
        wait_for_snapshot(page)
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], site)
        host.files = {}
    page.context.set_offline(True)

    friend = visit(f"{site}index.html?fbclid=x{SCRIPT.address}", context=page.context)
    assert was_restored(friend)
    with friend.expect_worker():
        play(friend, SCRIPT.rounds)
    expect_the_end(friend)
    assert friend.get_attribute("[data-link]", "data-link").startswith(site)

    tomorrow = visit(site, context=page.context, time="2031-01-05T12:00:00Z")
    tomorrow.dispatch_event('[data-cell="d4"]', "click")
    expect(tomorrow.locator("[data-held]")).to_have_attribute("data-face", str(deal("2031-01-05", PARK_1).faces[0]))


def test_a_release_arrives_whole_and_does_not_disturb_the_game(visit, built):
    sources = game_sources()
    newer = assemble(
        sources
        | {name: sources[name] + b"NEW = 1\n" for name in ("dinoland/__init__.py", "dinoland/ui/home/screen.py")}
    )
    changed = newer.keys() - built.keys()
    requested = []
    with Host(built, headers=lambda path: requested.append(path[1:]) or headers_for(path)).in_background() as host:
        page = visit(host.url + SCRIPT.address, service_workers="allow")
        wait_for_snapshot(page)
        old = release_of(page)
        play(page, SCRIPT.rounds[:2])
        update = """async () => {
            const worker = (await (await navigator.serviceWorker.ready).update()).installing;
            while (!/activated|redundant/.test(worker.state)) await new Promise(on => worker.onstatechange = on);
            return worker.state;
        }"""

        host.files = newer | {min(changed): b"half uploaded"}
        assert page.evaluate(update) == "redundant"
        assert old in page.evaluate("fetch('./').then(response => response.text())")

        host.files = newer
        requested.clear()
        page.evaluate("() => { navigator.serviceWorker.oncontrollerchange = () => window.replaced = true }")
        page.evaluate("dispatchEvent(new Event('hashchange'))")
        until(page, "window.replaced")
        assert {path for path in requested if path.startswith("assets/")} <= changed
        play(page, SCRIPT.rounds[2:4])
        assert release_of(page) == old
        assert page.evaluate("fetch(dinoland.release.more.url).then(response => response.ok)")

        page.reload()
        wait_until_ready(page)
        assert release_of(page) != old
        assert not was_restored(page)
        play(page, SCRIPT.rounds[4:])
        expect_the_end(page)
        until(page, "caches.keys().then(names => names.length === 1)")


@pytest.mark.parametrize(
    "script", [BLOCKED, "Object.defineProperty(window, 'localStorage', { value: null })"], ids=["denied", "null"]
)
def test_with_storage_blocked_the_game_plays_and_says_that_it_cannot_save(visit, script):
    page = visit(SCRIPT.address, init_script=script, service_workers="allow")
    expect(page.locator("#app")).to_contain_text(re.compile("can.t (be )?save"))
    play(page, SCRIPT.rounds)
    expect_the_end(page)


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.mark.usefixtures("built")  # Building fetches the runtime.
def test_the_checkout_itself_works_under_a_plain_server(visit):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=CHECKOUT)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            page = visit(f"http://127.0.0.1:{server.server_port}/{SCRIPT.address}", phone=False)
            play(page, SCRIPT.rounds)
            expect_the_end(page)
            assert page.locator("#sprite #dino-1").count() == 1
        finally:
            server.shutdown()


def test_every_module_that_the_game_imports_is_in_the_packs(visit, probe):
    statements = set()
    for name, source in game_sources().items():
        if name.endswith(".py"):
            nodes = ast.walk(ast.parse(source))
            statements |= {ast.unparse(node) for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)}
    library = sorted(statement for statement in statements if "dinoland" not in statement)
    assert "import json" in library

    page = visit(probe)
    hidden = (
        "__import__('datetime').datetime.strptime('5', '%d'), __import__('collections').Counter('ab').most_common(1)"
    )
    do(page, f"later() or exec({json.dumps(chr(10).join([*library, hidden]))}, {{}})")
    assert len(heard(page, "Press", 1)) == 1
