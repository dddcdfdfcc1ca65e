"""Finds and starts Chromium. Run as a module, it says by its exit status whether there is one."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

ARGUMENTS = ("--disable-gpu", "--disable-quic")
# A test's page lives for seconds, so it never repays optimising its WebAssembly, or the browser's own hidden pages.
_FOR_SHORT_VISITS = (
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering",
    "--disable-features=InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,WebUIReloadButton,"
    "SpareRendererForSitePerProcess,PaintHolding,Translate,HttpsUpgrades,MediaRouter,OptimizationHints",
)
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def installed_chromium() -> str | None:
    return os.environ.get("DINOLAND_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright: Playwright) -> Browser:
    """With no Chromium installed, this tries Playwright's own."""
    return playwright.chromium.launch(executable_path=installed_chromium(), args=[*ARGUMENTS, *_FOR_SHORT_VISITS])


def _playwright_has_its_own() -> bool:
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


if __name__ == "__main__":
    sys.exit(0 if installed_chromium() or _playwright_has_its_own() else 1)
