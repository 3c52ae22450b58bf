"""Scenario files as pytest's tests."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import pytest

from questbox.engine.errors import QuestboxError
from questbox.engine.words import harmless
from questbox.scenario.results import PASSED
from questbox.scenario.runner import run_file
from questbox.scenario.script import read_scenario
from questbox.scenario.search import find_scenarios
from questbox.storage.reading import decode, read_bytes

_HAS_STEPS = re.compile(r"^\s*\[\[\s*step\s*\]\]", re.MULTILINE | re.IGNORECASE)


class ScenarioCollector:
    """Collects just the files that `batch` would run, and any file with steps among pytest's other paths."""

    def __init__(self, config: pytest.Config) -> None:
        named = [
            os.path.abspath(config.invocation_params.dir / path) for path in config.getoption("questbox")
        ]
        found = find_scenarios(named)
        if unreadable := [file for file in found.files if not os.path.isfile(file)]:
            raise pytest.UsageError(harmless(f"--questbox cannot read {', '.join(unreadable)}"))
        self.remarks = found.remarks
        self.roots = {Path(path) for path in named}
        self.files = {Path(file) for file in found.files}
        self.folders = {folder for file in self.files for folder in file.parents}
        others = config.args if config.args_source is pytest.Config.ArgsSource.ARGS else []
        config.args = list(dict.fromkeys([*others, *named]))

    def pytest_report_collectionfinish(self) -> list[str]:
        return [harmless(f"questbox: {remark}") for remark in self.remarks]

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path: Path, config: pytest.Config) -> bool | None:
        """Overrule `norecursedirs`, which would pass over a folder called build; and enter no loop of links."""
        if self.roots.isdisjoint(collection_path.parents):
            return None
        if collection_path in self.folders:
            ignored = [config.invocation_params.dir / path for path in config.getoption("ignore") or ()]
            return collection_path in ignored
        return True if collection_path.is_symlink() and collection_path not in self.files else None

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.File | None:
        if file_path in self.files or (self.roots.isdisjoint(file_path.parents) and _has_steps(file_path)):
            return ScenarioFile.from_parent(parent, path=file_path)
        return None


def _has_steps(path: Path) -> bool:
    with suppress(QuestboxError):
        return path.suffix.lower() == ".toml" and _HAS_STEPS.search(decode(read_bytes(str(path)))) is not None
    return False


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        name, covers = self.path.stem, []
        with suppress(Exception):  # a broken file fails as a test, and does not stop the others
            scenario = read_scenario(str(self.path))
            name, covers = scenario.name, scenario.covers
        item = ScenarioItem.from_parent(self, name=harmless(name))
        item.extra_keyword_matches.update(covers)
        yield item


class ScenarioItem(pytest.Item):
    def runtest(self) -> None:
        here = self.config.invocation_params.dir
        path = (
            self.path.relative_to(here)
            if self.path.is_relative_to(here) and here == Path.cwd()
            else self.path
        )
        result = run_file(str(path), self.config.getoption("questbox_strict"))
        if result.status != PASSED:
            pytest.fail("\n".join(result.report()), pytrace=False)

    def reportinfo(self) -> tuple[Any, int, str]:
        return self.path, 0, self.name
