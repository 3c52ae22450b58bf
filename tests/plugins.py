"""Installing a package of games or editions for one test, without pip."""

import os
import sys
from pathlib import Path

from questbox import positions, registry
from questbox.engine import editions as added
from questbox.table import presenting

EXAMPLES = Path(__file__).parents[1] / "docs" / "examples"
EXAMPLE = EXAMPLES / "bee-garden"


def install(monkeypatch, folder, games=None, package="test-games", sources=(), editions=None):
    """Offer `games`, as {name: "module:SPEC"}, and `editions`, as {"GAME.NAME": "module:EDITION"}, to this process
    and its children. Modules are found in `folder` and in `sources`; those in `folder` are imported anew.
    """
    info = Path(folder) / f"{package.replace('-', '_')}-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
    lines = []
    for group, entries in {registry.GROUP: games or {}, added.GROUP: editions or {}}.items():
        lines.append(f"[{group}]")
        for name, target in entries.items():
            lines.append(f"{name} = {target}")
            if not sources and not target.startswith("tests."):
                monkeypatch.delitem(sys.modules, target.partition(":")[0], raising=False)
    (info / "entry_points.txt").write_text("\n".join(lines))
    for path in (folder, *sources):
        monkeypatch.syspath_prepend(path)
        monkeypatch.setenv("PYTHONPATH", str(path), prepend=os.pathsep)
    forget()


def forget():
    """A process looks for packages only once, and keeps the rules that it has opened."""
    if registry._loaded or added.LOADED:
        presenting._rulebook.cache_clear()
        positions._opened.cache_clear()
        positions._opened_from_json.cache_clear()
    registry._entry_points.cache_clear()
    registry._loaded.clear()
    added.entry_points.cache_clear()
    added.LOADED.clear()
