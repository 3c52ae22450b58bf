from tests.web.browser import axe, browser, look, serve  # noqa: F401
