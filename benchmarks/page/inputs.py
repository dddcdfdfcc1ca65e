"""Pasting many results, and each input at its limit."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import NamedTemporaryFile

from playwright.sync_api import Page

from benchmarks.page.histories import chat, results, stored_dailies
from benchmarks.page.stage import Stage, load_and_settle
from benchmarks.page.table import Row
from dinoland.records.codes.chat import LONGEST_CHAT
from dinoland.records.files.backup import FORMAT, LARGEST_FILE, MOST_GAMES

# Pastes a text so many times over, submits it, and gives the time until the page has answered and its longest task.
_PASTE = """async ([text, times, answered]) => {
    const box = document.querySelector("textarea[data-most]"), clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text.repeat(times));
    const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    if (box.dispatchEvent(paste)) box.value = text;
    const pause = () => new Promise(resume => setTimeout(resume, 5));
    const start = performance.now();
    let longest = 0, last = start;
    do {
        await pause();
        [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
    } while (!document.querySelector(answered));
    return [last - start, longest];
}"""
_FEW, _MANY = 30, 300


def input_rows(stage: Stage) -> Iterator[Row]:
    records = results(_MANY)
    few, _ = _paste(stage, chat(records[:_FEW]))
    many, freeze = _paste(stage, chat(records))
    yield Row(f"pasting {_MANY} results for one deal", many, f"{_FEW} results", few, "s", 12)
    yield Row("the longest freeze in that", freeze, "limit", 200, "ms", 1)

    block = chat(records) + "今天好難 🦕\n" * 5000
    with stage.new_phone() as phone:
        load_and_settle(page := phone.new_page(), f"{stage.game}#paste")
        page.evaluate(_PASTE, [block, LONGEST_CHAT // len(block.encode("utf-16-le")) * 2, ".standings"])
        yield Row("peak memory, a chat at its limit", _peak(page), "limit", 500e6, "MB", 1)

    games = [json.loads(text) for key, text in stored_dailies(50).items() if ":game:" in key] * (MOST_GAMES // 50)
    content = json.dumps({"format": FORMAT, "v": 3, "note": "🦕", "games": games}, ensure_ascii=False).encode()
    with stage.new_phone() as phone, NamedTemporaryFile() as file:
        load_and_settle(page := phone.new_page(), f"{stage.game}#history")
        Path(file.name).write_bytes(content.ljust(LARGEST_FILE))
        page.set_input_files("[type=file]", file.name, timeout=300_000)
        page.wait_for_selector("progress[max='100000']", timeout=300_000)
        yield Row("peak memory, an import at its limit", _peak(page), "limit", 500e6, "MB", 1)


def _paste(stage: Stage, text: str) -> list[float]:
    with stage.new_phone() as phone:
        load_and_settle(page := phone.new_page(), f"{stage.game}#paste")
        return list(page.evaluate(_PASTE, [text, 1, ".standings"]))


def _peak(page: Page) -> float:
    """The most that any of the browser's page processes has held, as Linux tells it."""
    session = page.context.browser.new_browser_cdp_session()
    ids = [one["id"] for one in session.send("SystemInfo.getProcessInfo")["processInfo"] if one["type"] == "renderer"]
    return max(1024.0 * int(re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) for pid in ids)
