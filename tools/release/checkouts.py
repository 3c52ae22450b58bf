"""The two source trees that are compared."""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

RELEASE = "ca31aaa"  # version 1.1; version 1.0 is 19cebb5
TREE = Path(__file__).resolve().parents[2]
GAMES = ("ruby", "gold", "rue")


def cache_folder():
    folder = Path(tempfile.gettempdir()) / f"questbox-release-{os.getuid()}"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def find_release(commit_or_folder):
    """A folder as it is, or a commit, which is extracted once."""
    if (Path(commit_or_folder) / "core").is_dir():
        return Path(commit_or_folder).resolve()
    commit = _git("rev-parse", "--verify", f"{commit_or_folder}^{{commit}}").decode().strip()
    folder = cache_folder() / commit
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=cache_folder()) as scratch:
            with tarfile.open(fileobj=io.BytesIO(_git("archive", commit))) as archive:
                archive.extractall(f"{scratch}/source", filter="data")
            if not folder.exists():  # another run may have been quicker
                os.rename(f"{scratch}/source", folder)
    return folder


def source_path(checkout):
    return os.pathsep.join([str(checkout / "core"), str(checkout / "cli")])


def _git(*words):
    done = subprocess.run(["git", "-C", TREE, *words], capture_output=True)
    if done.returncode:
        sys.exit(f"git {' '.join(words)}: {done.stderr.decode().strip()}")
    return done.stdout
