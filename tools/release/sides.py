"""Running the cases on one checkout, in a process of its own."""

import hashlib
import json
import os
import subprocess
import sys
import tempfile
from importlib.metadata import distributions
from pathlib import Path

from tools.release.checkouts import TREE, cache_folder, source_path

# The time of day stands still before questbox can bind it, so that sand timers read the same on both sides.
START = "import time; time.time = lambda: 1e9; from tools.release.recorder import main; main()"


def record(checkout, job):
    """Yield what `recorder` prints for each case."""
    with tempfile.TemporaryDirectory() as folder:
        # Nothing of the caller's settings may reach the output.
        environment = {
            "PYTHONPATH": source_path(Path(checkout)) + os.pathsep + str(TREE),
            "PYTHONUTF8": "1",
            "PATH": os.defpath,
            "HOME": folder,
            "QUESTBOX_DATA": "data",
            "QUESTBOX_PACE": "0",
            "TERM": "xterm-256color",
            "COLUMNS": "100",
            "LINES": "40",
        }
        command = [sys.executable, "-c", START, str(checkout), json.dumps(job)]
        with subprocess.Popen(
            command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE
        ) as child:
            try:
                yield from map(json.loads, child.stdout)
            except GeneratorExit:
                child.kill()
                raise
        if child.returncode:
            sys.exit(f"The cases could not be played in {checkout}.")


def release_digests(job):
    """The release's digest of each case. It is kept until the cases, the release or a library changes."""
    release = Path(job["release"])
    libraries = sorted(f"{found.name} {found.version}" for found in distributions())
    key = hashlib.sha256(json.dumps([{**job, "release": ""}, sys.version, libraries]).encode())
    for folder in (Path(__file__).parent, release / "core", release / "cli", release / "scenarios"):
        for path in sorted([*folder.rglob("*.py"), *folder.rglob("*.toml")]):
            key.update(path.read_bytes())
    kept = cache_folder() / f"{key.hexdigest()[:32]}.json"
    if not kept.exists():
        fresh = kept.with_suffix(f".{os.getpid()}")
        fresh.write_text(json.dumps({name: digest for name, _, digest in record(release, job)}))
        fresh.replace(kept)
    return json.loads(kept.read_text())
