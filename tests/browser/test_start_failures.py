"""When the game can't start, the player gets the cause and a retry."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import wait_until_ready

OUT_OF_MEMORY = """const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (module, imports) => {
    if (imports?.env) throw new RangeError("Out of memory");
    return instantiate(module, imports);
}"""


def expect_trouble(page, cause):
    expect(page.locator("[data-trouble]")).to_have_attribute("data-trouble", cause)
    expect(page.locator("[data-trouble] button")).to_be_visible()


def visit_with(visit, pattern, answer, **options):
    visit.expect_errors("ERR_FAILED", "Failed to fetch", "status of 404", "HTTP 404", "wrong size", "Unexpected token")
    context = visit.new_context()
    context.route(f"**/{pattern}", answer)
    return visit(context=context, wait=False, **options)


@pytest.mark.parametrize("file", ["main-*", "*.wasm", "pyodide.asm.js", "game-*", "core-*", "error-*"])
def test_an_aborted_download(visit, file):
    page = visit_with(visit, file, lambda route: route.abort())
    expect_trouble(page, "download")
    expect(page.locator("progress:visible")).to_have_count(0)


@pytest.mark.parametrize("status", [200, 404])
def test_another_page_in_place_of_the_runtime_and_then_a_retry(visit, status):
    page = visit_with(visit, "*.wasm", lambda route: route.fulfill(status=status, body="<p>Log in to the Wi-Fi"))
    expect_trouble(page, "download")
    if status == 404:
        expect(page.locator("[data-trouble]")).to_contain_text("pyodide.asm.wasm: HTTP 404")
        page.context.unroute("**/*.wasm")
        with page.expect_navigation():
            page.tap("[data-trouble] button")
        wait_until_ready(page)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("delete window.WebAssembly", "no-wasm"),
        ("delete WebAssembly.Tag", "too-old"),
        ("delete window.structuredClone", "too-old"),
        ("WebAssembly.compileStreaming = async () => { throw new WebAssembly.CompileError('opcode') }", "too-old"),
        (OUT_OF_MEMORY, "start"),
    ],
)
def test_a_browser_that_cannot_run_python(visit, script, cause):
    visit.expect_errors("opcode", "Out of memory")
    page = visit(init_script=script, locale="zh-TW", wait=False)
    expect_trouble(page, cause)
    expect(page.locator("[data-trouble] button")).to_have_text("再試一次")


def test_a_script_too_new_for_the_browser(visit):
    page = visit_with(visit, "main-*", lambda route: route.fulfill(content_type="text/javascript", body="a ?!? b"))
    expect_trouble(page, "too-old")


def test_python_that_raises_as_it_starts(visit):
    visit.expect_errors("no share sheet")
    page = visit(init_script="navigator.canShare = () => { throw Error('no share sheet') }", wait=False)
    expect_trouble(page, "start")
    expect(page.locator("[data-trouble] small")).to_contain_text("no share sheet")


def test_no_javascript(visit):
    expect(visit(java_script_enabled=False, wait=False).get_by_text("JavaScript is switched off")).to_be_visible()


def test_the_first_script_of_all_is_lost(visit):
    visit.expect_errors("dinoland is not defined")
    expect(visit_with(visit, "early-*", lambda route: route.abort()).get_by_text("a download failed")).to_be_visible()
