"""Fixtures for tests in Chromium. They share one browser, and skip with a reason if it is missing."""

from contextlib import ExitStack
from importlib.util import find_spec

import pytest

from tools.web_browser import Screen, chromium, find_axe, find_chromium, serving


@pytest.fixture(scope="package")
def browser():
    """Playwright runs an event loop in this thread, so it must be gone before other folders' tests begin."""
    if find_spec("playwright") is None or find_chromium() is None:
        pytest.skip("the browser's tests need Playwright, and chromium on the PATH")
    with chromium() as launched:
        yield launched


@pytest.fixture
def axe():
    if find_axe() is None:
        pytest.skip("this needs axe-core: npm install -g axe-core")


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
