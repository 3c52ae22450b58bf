import pytest

from tests.coach.conftest import coin  # noqa: F401
from tests.web.browser import axe, browser, look, serve  # noqa: F401
from tests.web.harness import WebParty


@pytest.fixture
def party(cli):
    """In the empty folder of `cli`."""
    party = WebParty()
    yield party
    party.close()
