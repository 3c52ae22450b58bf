import pytest

from questbox.table.client import Client
from questbox.table.driver import Driver
from questbox.table.rights import Rights
from questbox.table.table import Table


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


class Place(Client):
    """A client at a table that ticks only when the test says so."""

    def __init__(self, table, rights):
        super().__init__(table, rights)
        self.table = table
        self.feed = self.follow()
        self.update()

    def update(self):
        self.table.driver.tick()
        return self.feed.latest()

    def go(self, dropped=False):
        self.feed.close(dropped)
        self.table.driver.tick()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def open_table(tmp_path, monkeypatch, clock):
    """Each call stands for one more process at g.toml."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("questbox.table.timer.SUSPENDED_SECONDS", float("inf"))
    tables = []

    def open_one(path="g.toml", hosted=False):
        tables.append(Table.open(path, hosted=hosted))
        Driver(tables[-1], timer=True, bots=False, now=clock).tick()
        return tables[-1]

    yield open_one
    for table in tables:
        table.driver.leave_file()


@pytest.fixture
def terminal(open_table):
    """The owner, in a process of their own."""
    return lambda name=None: Place(open_table(), Rights.terminal(name))


@pytest.fixture
def guest(open_table):
    """All guests sit at one hosted table."""
    hosted = []

    def join(name, allowance=None):
        hosted[:] = hosted or [open_table(hosted=True)]
        return Place(hosted[0], Rights.guest(name, allowance))

    return join
