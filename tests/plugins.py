"""Installing a game package for one test, without pip."""

import os
import sys
from pathlib import Path

from questbox import registry
from questbox.engine import editions

EXAMPLE = Path(__file__).parents[1] / "docs" / "examples" / "bee-garden"


def install(monkeypatch, folder, games, package="test-games", sources=()):
    """Offer `games`, as {name: "module:SPEC"}, to this process and its children. Modules are found in `sources`."""
    info = Path(folder) / f"{package.replace('-', '_')}-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
    entries = "".join(f"{name} = {target}\n" for name, target in games.items())
    (info / "entry_points.txt").write_text(f"[{registry.GROUP}]\n{entries}")
    for path in (folder, *sources):
        monkeypatch.syspath_prepend(path)
        monkeypatch.setenv("PYTHONPATH", str(path), prepend=os.pathsep)
    for target in games.values():
        if not target.startswith(("tests.", "bee_garden")):
            monkeypatch.delitem(sys.modules, target.partition(":")[0], raising=False)
    forget()


def forget():
    """The registry looks only once in a process."""
    registry._entry_points.cache_clear()
    registry._loaded.clear()
    editions.entry_points.cache_clear()
