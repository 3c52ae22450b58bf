import pytest

from tests.host.harness import Party


@pytest.fixture
def party(cli):
    """In the empty folder of `cli`."""
    party = Party()
    yield party
    party.close()
