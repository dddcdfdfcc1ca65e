"""What the game asks for is done, and the answer is honest."""

import struct
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.probing import do, heard, show, until

REFUSED = "() => Promise.reject(new DOMException('', '{}'))"


def test_sharing_and_copying(visit, probe):
    page = visit(probe, permissions=["clipboard-read", "clipboard-write"])

    def outcome(effect, script=""):
        page.evaluate(f"() => {{ {script} }}")
        do(page, f"[{effect}('hi')]")
        return heard(page, "Shared", 1)[0]

    assert outcome("Share", "navigator.share = undefined") == ["copied", ""]
    assert page.evaluate("navigator.clipboard.readText()") == "hi"
    assert outcome("Share", "navigator.share = async ({ text }) => events.push(['sent', text])") == ["shared", ""]
    assert heard(page, "sent") == [["hi"]]
    assert outcome("Share", f"navigator.share = {REFUSED.format('AbortError')}") == ["cancelled", ""]
    assert outcome("Share", f"navigator.share = {REFUSED.format('NotAllowedError')}") == ["copied", ""]
    assert outcome("Copy", f"navigator.clipboard.writeText = {REFUSED.format('NotAllowedError')}") == ["failed", "hi"]
    assert outcome("Share", "delete Navigator.prototype.clipboard") == ["failed", "hi"]


def test_files_pictures_speech_focus_and_sound(visit, probe):
    page = visit(probe, init_script="navigator.vibrate = pattern => events.push(['buzz', pattern])")
    with page.expect_download() as text:
        do(page, "[Download('games.json', '龍')]")
    assert (text.value.suggested_filename, Path(text.value.path()).read_text("utf-8")) == ("games.json", "龍")
    assert heard(page, "Shared", 1) == [["downloading", ""]]

    def png(content):
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" class="light" width="300" height="200">{content}</svg>'
        with page.expect_download() as picture:
            do(page, f"[SaveImage('park.png', {svg!r})]")
        assert heard(page, "Shared", 1) == [["downloading", ""]]
        return Path(picture.value.path()).read_bytes()

    dinosaur = png('<use href="#dino-1"/>')
    assert struct.unpack(">4s12xII", dinosaur[:24]) == (b"\x89PNG", 300, 200)
    assert dinosaur != png("")

    show(page, '<button id="here">Here</button>')
    do(page, "[Announce('One.'), Announce('Two.'), Focus('here'), KeepStorage(), Sound('finish')]")
    expect(page.locator("[aria-live=polite]")).to_have_text("One. Two.")
    expect(page.locator("#here")).to_be_focused()
    assert heard(page, "buzz", 1)


@pytest.mark.parametrize("place", ["worker", "page"])
def test_thinking(visit, probe, place):
    visit.expect_errors("a job that raises", "ERR_FAILED")
    page = visit(probe)
    if place == "page":
        page.route("**/thinker-*", lambda route: route.abort())
    assert page.workers == []

    do(page, "[RunJobs((Trial('endless'), Trial('dropped')))]")
    assert heard(page, "JobProgress", 1)[0] == [["endless"], 0.5]
    do(page, "[RunJobs((Trial('one'), Trial('raise'), Trial('two')))]")
    assert heard(page, "JobDone", 3) == [
        [["one"], f"one in the {place}"],
        [["raise"], None],
        [["two"], f"two in the {place}"],
    ]


def test_thinking_goes_on_when_the_worker_dies(visit, probe):
    page = visit(probe)
    do(page, "[RunJobs((Trial('one'),))]")
    assert heard(page, "JobDone", 1) == [[["one"], "one in the worker"]]

    page.workers[0].evaluate("() => { onmessage = () => { throw new Error('out of memory') } }")
    do(page, "[RunJobs((Trial('two'),))]")
    until(page, "events.some(([kind]) => kind === 'JobDone')")
    assert heard(page, "JobDone") == [[["two"], "two in the page"]]


def test_an_idle_worker_is_ended_and_another_takes_the_next_job(visit, probe):
    page = visit(probe)
    # Only the wait for an idle worker is this long, and it is cut short.
    page.evaluate("() => { const set = setTimeout; window.setTimeout = (f, n) => set(f, n === 20000 ? 50 : n) }")
    for name in "one", "two":
        do(page, f"[RunJobs((Trial('{name}'),))]")
        assert heard(page, "JobDone", 1) == [[[name], f"{name} in the worker"]]
        for _ in range(200):
            page.wait_for_timeout(50 if page.workers else 0)
        assert page.workers == []
