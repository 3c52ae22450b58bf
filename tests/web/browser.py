"""Fixtures for tests in Chromium. They share one browser."""

import os
from contextlib import ExitStack
from importlib.util import find_spec

import pytest

from tools.web_browser import Screen, chromium, find_axe, find_chromium, serving


def do_without(what):
    """Skip the test, but not in CI, which sets QUESTBOX_NEED_BROWSER."""
    if os.environ.get("QUESTBOX_NEED_BROWSER"):
        pytest.fail(f"This test needs {what}.")
    pytest.skip(f"the browser's tests need {what}")


@pytest.fixture(scope="package")
def browser():
    """Playwright runs an event loop in this thread, so it must be gone before other folders' tests begin."""
    if find_spec("playwright") is None or find_chromium() is None:
        do_without("Playwright, and chromium on the PATH")
    with chromium() as launched:
        yield launched


@pytest.fixture
def axe():
    if find_axe() is None:
        do_without("axe-core: npm install -g axe-core")


@pytest.fixture
def serve():
    """`serve(path, bots=False, timer=False)` gives a `Served`, with `url(name)` and `table`."""
    with ExitStack() as stack:
        yield lambda path, **how: stack.enter_context(serving(path, **how))


@pytest.fixture
def look(browser, serve):
    """`look(url, size="phone", dark=False)` gives a `Screen`. No page may meet an error of its script or policy."""
    screens = []

    def open_screen(url, **how):
        screens.append(Screen(browser, url, **how))
        return screens[-1]

    yield open_screen
    for screen in screens:
        screen.close()
    assert [error for screen in screens for error in screen.errors if "WebSocket" not in error] == []
