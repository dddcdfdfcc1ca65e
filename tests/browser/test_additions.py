"""A site that is built with a third variant and a third language."""

import pytest
from playwright.sync_api import expect

from dinoland.match.record import Setup
from dinoland.match.variants import VARIANTS
from dinoland.site.assemble import assemble
from dinoland.site.host import Host
from tests.browser.playing import rush_to_the_end
from tests.extras import toll
from tests.extras.additions import LONG, added_sources, long_words
from tests.games import find_game

WORDS = long_words()


@pytest.fixture(scope="module")
def site():
    with Host(assemble(added_sources())).in_background() as host:
        yield host.url


def test_the_variant_is_played_in_the_language_and_no_other_catalogue_is_fetched(visit, monkeypatch):
    monkeypatch.setitem(VARIANTS, "toll", toll.VARIANT)
    match = find_game(Setup("fern", variants=frozenset({"toll"})), lambda match: match.plots[0].route)
    page = visit("#seed=fern&variants=toll", locale=LONG, first=True)
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name.split('/').pop())")
    assert [name.rpartition("-")[0] for name in fetched if name.startswith("words-")] == [f"words-{LONG}"]
    expect(page.locator("header")).to_contain_text(WORDS["variant.toll.name"])
    assert page.evaluate("document.body.scrollWidth <= innerWidth && document.body.scrollHeight <= innerHeight")
    rush_to_the_end(page, match)
    expect(page.locator("[data-score]")).to_have_attribute("data-score", str(match.plots[0].score))

    page.get_by_role("link", name=WORDS["common.menu"]).tap()
    page.get_by_role("button", name="中文").tap()
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hant")

    stuck = visit(locale=LONG, init_script="delete window.WebAssembly", wait=False)
    expect(stuck.get_by_role("alert")).to_contain_text(WORDS["boot.no-wasm"])
