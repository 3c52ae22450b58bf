"""`pytest --questbox PATH`. pytest loads this in every project, so without the flag it imports nothing of ours."""

import pytest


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
    if config.getoption("questbox"):
        from questbox_cli.pytest_collector import ScenarioCollector

        config.pluginmanager.register(ScenarioCollector(config), "questbox-scenarios")
