"""Later visits start from a snapshot of Python, and start plainly whenever it won't do."""

from playwright.sync_api import expect

from tests.browser.playing import press, tap_cell
from tests.browser.probing import until
from tests.browser.visitor import wait_for_snapshot, wait_until_ready, was_restored

# Runs `spoil` on the kept snapshot's bytes and headers, and keeps the result in its place.
SPOIL = """async () => {{
    const cache = await caches.open((await caches.keys())[0]), kept = await cache.match("snapshot");
    let bytes = new Uint8Array(await kept.arrayBuffer());
    const headers = new Headers(kept.headers);
    {spoil};
    headers.set("Spoilt", "yes");
    await cache.put("snapshot", new Response(bytes, {{ headers }}));
}}"""
SIGN = "headers.set('Digest', new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)).join('.'))"
STALE = "headers.set('Made-For', 'an older browser')"
DAMAGED = "bytes[bytes.length >> 1] ^= 1"
# Its digest is right, so only Pyodide can find it out.
UNUSABLE = f"bytes.fill(0, bytes.indexOf(10) + 1); {SIGN}"
REPLACED = "caches.match('snapshot').then(kept => !kept.headers.has('Spoilt'))"
HOLDS = """async text => {
    const bytes = await (await caches.match("snapshot")).arrayBuffer();
    return new TextDecoder("latin1").decode(bytes).includes(text);
}"""
COUNT_MAKERS = """window.makers = 0;
window.Worker = new Proxy(Worker, {
    construct: (Real, [url, options]) => (makers += url.includes("snapshot-maker"), new Real(url, options)),
});"""
FAILING = """if (sessionStorage.failing) navigator.canShare = () => { throw Error("just this once") };
delete sessionStorage.failing"""
UNREADABLE = "if (sessionStorage.unreadable) caches.match = () => Promise.reject(new DOMException('', 'SecurityError'))"


def reload(page):
    page.reload()
    wait_until_ready(page)


def expect_a_plain_start(page):
    reload(page)
    assert not was_restored(page)
    tap_cell(page, "d4")
    expect(page.locator("[data-held]")).to_have_count(1)


def test_a_snapshot_knows_no_player_repeats_no_chance_and_is_dropped_if_python_fails(visit):
    page = visit("#seed=quagga", service_workers="allow", init_script=COUNT_MAKERS + FAILING)
    assert not was_restored(page)
    tap_cell(page, "c3")
    wait_for_snapshot(page)
    assert [page.evaluate(HOLDS, text) for text in ("dinoland.ui.app", "quagga")] == [True, False]

    seeds, players = set(), set()
    for _ in range(2):
        page.evaluate("localStorage.clear(); location.hash = 'menu'")
        reload(page)
        assert was_restored(page)
        press(page, "random")
        expect(page.locator("#field-seed")).not_to_have_value("")
        seeds.add(page.input_value("#field-seed"))
        page.evaluate("location.hash = 'players'")
        press(page, "face")  # The player is stored, with their id, once there is something to remember.
        players.add(page.evaluate("localStorage['dinoland:player:0']"))
        assert page.evaluate("makers") == 0
    assert (len(seeds), len(players)) == (2, 2)

    visit.expect_errors("just this once")
    page.evaluate("sessionStorage.failing = true")
    page.reload()
    expect(page.locator("[data-trouble=start]")).to_contain_text("just this once")
    assert was_restored(page)
    with page.expect_navigation():
        page.tap("[data-trouble] button")
    wait_until_ready(page)
    assert not was_restored(page)


def test_a_bad_snapshot_or_store_gives_a_plain_start(visit):
    page = visit(service_workers="allow", init_script=COUNT_MAKERS + UNREADABLE)
    wait_for_snapshot(page)
    for spoil in STALE, DAMAGED:
        page.evaluate(SPOIL.format(spoil=spoil))
        expect_a_plain_start(page)
        until(page, REPLACED)

    page.evaluate(SPOIL.format(spoil=UNUSABLE))
    expect_a_plain_start(page)
    until(page, REPLACED)
    expect_a_plain_start(page)
    assert page.evaluate("makers") == 0

    full_disk = {"origin": visit.site.rstrip("/"), "quotaSize": 1}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", full_disk)
    page.evaluate("sessionStorage.unreadable = true")
    with page.expect_console_message(lambda message: "Quota" in message.text):
        expect_a_plain_start(page)
