"""The built site, served under its real headers, and a browser to visit it."""

from collections import defaultdict

import pytest
from playwright.sync_api import expect, sync_playwright

from dinoland.site.build import site_files
from dinoland.site.host import Host
from tests.browser.chromium import launch
from tests.browser.probing import probe_files
from tests.browser.visitor import Visitor

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def built():
    """The site's files by path. The slow part of a build is cached, so the workers of a run share it."""
    return site_files()


@pytest.fixture(scope="session")
def site(built):
    """The site's address, which ends in a slash."""
    with Host(built).in_background() as host:
        yield host.url


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def warm_pages():
    """By the site's address."""
    return defaultdict(list)


@pytest.fixture
def visit(browser, site, warm_pages):
    """A `Visitor`. Any console error, page error or request to another origin fails the test."""
    visitor = Visitor(browser, site, warm_pages[site])
    yield visitor
    problems = visitor.leave()
    assert not problems, "\n".join(problems)


@pytest.fixture(scope="session")
def probe_built():
    """The site's files, with a test double in place of the game."""
    return probe_files()


@pytest.fixture(scope="session")
def probe(probe_built):
    """The address of that site."""
    with Host(probe_built).in_background() as host:
        yield host.url
