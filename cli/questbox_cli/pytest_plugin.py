"""`pytest --questbox PATH`. pytest loads this in every project, so without the flag it imports nothing of ours."""

from __future__ import annotations  # an old pytest lacks the types named here

import pytest

OLDEST_PYTEST = (7, 2)


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("questbox")
    group.addoption(
        "--questbox",
        action="append",
        default=[],
        metavar="PATH",
        help="Run a scenario file, or a folder of them. May be repeated.",
    )
    group.addoption(
        "--questbox-strict",
        action="store_true",
        help="Fail a scenario that covers a rule which it never exercises.",
    )


def pytest_configure(config: pytest.Config) -> None:
    if not config.getoption("questbox"):
        return
    if getattr(pytest, "version_tuple", (0,))[:2] < OLDEST_PYTEST:
        oldest = ".".join(map(str, OLDEST_PYTEST))
        raise pytest.UsageError(
            f"--questbox needs pytest {oldest} or later, and this is {pytest.__version__}. "
            "Upgrade it, or run `questbox batch`."
        )
    from questbox_cli.pytest_collector import ScenarioCollector

    config.pluginmanager.register(ScenarioCollector(config), "questbox-scenarios")
