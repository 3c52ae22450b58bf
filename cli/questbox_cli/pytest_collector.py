"""Scenario files as pytest's tests."""

import os
import re
from collections.abc import Generator, Iterator
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

import pytest

from questbox.decoding import decode
from questbox.engine.errors import QuestboxError
from questbox.engine.words import harmless, tidy
from questbox.scenario.results import PASSED
from questbox.scenario.runner import run_file
from questbox.scenario.script import read_scenario
from questbox.scenario.search import find_scenarios
from questbox.storage.reading import read_bytes

_HAS_STEPS = re.compile(r"^\s*\[\[\s*step\s*\]\]", re.MULTILINE | re.IGNORECASE)
_NAME = re.compile(r"""^\s*name\s*=\s*(["'])(.*?)\1""", re.MULTILINE | re.IGNORECASE)
_DEFAULT_NORECURSEDIRS = {"*.egg", ".*", "_darcs", "build", "CVS", "dist", "node_modules", "venv", "{arch}"}


class ScenarioCollector:
    """Collects the files that `batch` would run, and any file with steps among the paths given to pytest."""

    def __init__(self, config: pytest.Config) -> None:
        given = config.getoption("questbox")
        named = [_located(config, path) for path in given]
        found = find_scenarios([str(path) for path in named])
        if unreadable := [file for file in found.files if not os.path.isfile(file)]:
            raise pytest.UsageError(harmless(f"--questbox cannot read {', '.join(unreadable)}"))
        self.remarks = found.remarks
        self.roots = set(named)
        self.files = {Path(file) for file in found.files}
        self.folders = {folder for file in self.files for folder in file.parents}
        self.has_paths = config.args_source is pytest.Config.ArgsSource.ARGS
        typed = sum(str(word).partition("=")[0] == "--questbox" for word in config.invocation_params.args)
        # Typed, the flag says what to run, as a path does. In `addopts` it adds to what pytest would run.
        others = config.args if self.has_paths or typed < len(given) else []
        kept = [path for path in named if not _is_ignored(config, path)]
        # Given a folder and a path inside it, pytest 8 would run only the inner one.
        outer = {*kept, *(Path(os.path.abspath(other)) for other in others)}
        added = [str(path) for path in kept if outer.isdisjoint(path.parents)]
        config.args = list(dict.fromkeys([*others, *added]))

    def pytest_report_collectionfinish(self) -> list[str]:
        return [harmless(f"questbox: {remark}") for remark in self.remarks]

    @pytest.hookimpl(hookwrapper=True)
    def pytest_ignore_collect(
        self, collection_path: Path, config: pytest.Config
    ) -> Generator[None, Any, None]:
        """pytest decides, but its default `norecursedirs` hides no scenario, and no loop of links is entered."""
        patterns = config.getini("norecursedirs")
        original = list(patterns)
        inside = not self.roots.isdisjoint(collection_path.parents)
        asked_for = any(root.is_relative_to(collection_path) for root in self.roots)
        if asked_for or (collection_path in self.folders and set(patterns) == _DEFAULT_NORECURSEDIRS):
            patterns.clear()
        outcome = yield
        patterns[:] = original
        wanted = collection_path in self.files or collection_path in self.folders
        if inside and not wanted and collection_path.is_symlink():
            outcome.force_result(True)

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.File | None:
        among_paths = self.has_paths and self.roots.isdisjoint(file_path.parents)
        if file_path in self.files or (among_paths and _HAS_STEPS.search(_toml_text(file_path))):
            return ScenarioFile.from_parent(parent, path=file_path)
        return None


def _located(config: pytest.Config, path: str) -> Path:
    """Resolve a path against the working folder, or else the project's, so that `addopts` works in any folder."""
    here, in_project = config.invocation_params.dir / path, config.rootpath / path
    return Path(os.path.abspath(in_project if in_project.exists() and not here.exists() else here))


def _is_ignored(config: pytest.Config, path: Path) -> bool:
    """Whether --ignore or --ignore-glob covers a path. pytest does not apply them to paths that it is given."""
    names = [os.path.abspath(name) for name in config.getoption("ignore") or ()]
    globs = [os.path.abspath(glob) for glob in config.getoption("ignore_glob") or ()]
    return any(map(path.is_relative_to, names)) or any(fnmatch(str(path), glob) for glob in globs)


def _toml_text(path: Path) -> str:
    """The text of a TOML file; empty for another kind of file, or one that cannot be read."""
    if path.suffix.lower() == ".toml":
        with suppress(QuestboxError):
            return decode(read_bytes(str(path)))
    return ""


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            scenario = read_scenario(str(self.path))
            name, covers = scenario.name, scenario.covers
        except Exception:  # a broken file fails as a test. It keeps its name, by which --lf knows it
            written = _NAME.search(_toml_text(self.path))
            name, covers = tidy(written[2]) if written else "", []
        name = re.sub(":{2,}", ":", harmless(name or self.path.stem))
        # Given as text, an id with brackets is parsed as --lf will parse it from the cache.
        item = ScenarioItem.from_parent(self, name=name, nodeid=f"{self.nodeid}::{name}")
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
