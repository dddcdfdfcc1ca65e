"""Plays a whole game in WebKit and in Firefox, its second half offline. `./run other-browsers` runs it."""

import shutil
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from dinoland.site.build import site_files
from dinoland.site.host import Host
from tests.browser.scripted import WATCH_WORKER, Script, scripts

_WATCH_ERRORS = """window.errors = [];
console.error = (...details) => errors.push(details.join(" "));
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => errors.push(`${reason}`));
addEventListener("securitypolicyviolation", ({ violatedDirective }) => errors.push(violatedDirective));"""


def webkit() -> WebDriver:
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def play(driver: WebDriver, host: Host, script: Script) -> None:
    site = host.url
    driver.set_script_timeout(120)
    driver.set_window_size(1000, 800)
    driver.get(site + script.address)
    _play_rounds(driver, script.rounds[:3])
    WebDriverWait(driver, 120).until(lambda _: driver.execute_script("return !!navigator.serviceWorker.controller"))
    host.files = {}  # The rest must come from what was kept for offline play.
    driver.get("about:blank")  # Firefox's driver can only refresh by force, which passes over the service worker.
    driver.get(site + script.address)
    _play_rounds(driver, script.rounds[3:])
    assert _hook(driver, "data-phase") == "done"
    assert _hook(driver, "data-score") == str(script.score)
    assert _hook(driver, "data-link").startswith(site)
    WebDriverWait(driver, 120).until(lambda _: driver.execute_script("return thinking"), "The worker gave no answer")
    _expect_no_errors(driver)


def _play_rounds(driver: WebDriver, rounds: list[list[str]]) -> None:
    ready = "return performance.getEntriesByName('dinoland-ready').length || document.querySelector('[data-trouble]')"
    WebDriverWait(driver, 120).until(lambda _: driver.execute_script(ready))
    assert _hook(driver, "data-phase") != "loading", driver.find_element(By.CSS_SELECTOR, "[data-trouble]").text
    driver.execute_script(_WATCH_ERRORS + WATCH_WORKER)
    for clicks in rounds:
        for selector in clicks:
            target = driver.find_element(By.CSS_SELECTOR, selector)
            driver.execute_script("arguments[0].scrollIntoView({ block: 'nearest' })", target)
            webdriver.ActionChains(driver, duration=0).click(target).perform()
    _expect_no_errors(driver)


def _hook(driver: WebDriver, name: str) -> str:
    return driver.find_element(By.CSS_SELECTOR, f"[{name}]").get_dom_attribute(name)


def _expect_no_errors(driver: WebDriver) -> None:
    errors = driver.execute_script("return errors")
    assert not errors, errors


def main() -> None:
    script, files = next(scripts()), site_files()
    for name, start in ("WebKit", webkit), ("Firefox", firefox):
        with Host(files).in_background() as host, start() as driver:
            play(driver, host, script)
            print(f"{name} {driver.capabilities['browserVersion']}: a whole game, scoring {script.score}")


if __name__ == "__main__":
    main()
