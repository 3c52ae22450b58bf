import json
import os
import pickle
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest

from questbox import UsageError
from questbox.simulation import cluster
from questbox.simulation.planning import make_plan
from tests.simulation.processes import lines_in, started, until

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
GAMES = 600
RUN = f"ruby --players heuristic,random,random --set max_rounds=8 --games {GAMES} --seed 1 --json"


@pytest.fixture
def dask(tmp_path):
    """A scheduler's address, its process, and its two workers."""
    file = tmp_path / "scheduler.json"
    with ExitStack() as stack:

        def start(role, *words):
            log = stack.enter_context(open(tmp_path / "dask.log", "a"))
            words = "dask", role, *LOOPBACK, "--scheduler-file", str(file), *words
            env = os.environ | {"DASK_TEMPORARY_DIRECTORY": str(tmp_path)}
            return stack.enter_context(started(*words, stdout=log, stderr=subprocess.STDOUT, env=env))

        scheduler = start("scheduler", "--port", "0")
        workers = [start("worker", "--no-nanny", "--nthreads", "1") for _ in range(2)]
        until(lambda: (tmp_path / "dask.log").read_text().count("Registered to") == 2)
        yield json.loads(file.read_text())["address"], scheduler, workers


def test_a_cluster_that_loses_a_worker_gives_the_same_results(simulate, no_charts, dask, monkeypatch):
    address, scheduler, workers = dask
    monkeypatch.setattr(cluster.ClusterPool, "batch_seconds", 0.03)

    def lose_one():
        until(lambda: lines_in("there/games.csv") > GAMES // 2)
        workers[0].kill()
        workers[0].wait()
        return lines_in("there/games.csv")

    with ThreadPoolExecutor() as threads:
        lost_at = threads.submit(lose_one)
        there = simulate(f"{RUN} --out there --scheduler {address}")
    assert there.results == simulate(f"{RUN} --out here").results
    assert lost_at.result() < GAMES
    assert Path("there/games.csv").read_bytes() == Path("here/games.csv").read_bytes()

    search = (
        "ruby --tweak castle.large=1 --range castle.small=1..2 --goal rounds=99.. --games 8 --seed 1 --json"
    )
    far, near = (simulate(search + more, command="balance") for more in (f" --scheduler {address}", ""))
    assert far.document["goals"] == near.document["goals"] and far.document["values"] == {"castle.small": 2}

    with monkeypatch.context() as patch:
        patch.setattr("distributed.__version__", "2001.1.0")
        refused = simulate(f"{RUN} --scheduler {address}")
    assert refused.code == 2 and "this machine has 2001.1.0" in refused.err

    # The same work, from a package that the worker does not have.
    with monkeypatch.context() as patch:
        dumps = pickle.dumps
        absent = SimpleNamespace(
            dumps=lambda job: dumps(job).replace(b"questbox.", b"questbax."), loads=pickle.loads
        )
        patch.setattr(cluster, "pickle", absent)
        refused = simulate(f"{RUN} --scheduler {address}")
    assert refused.code == 70 and "No module named 'questbax'" in refused.err

    # Without its scheduler a run cannot go on, and says so in one line.
    words = f"simulate {RUN} --games 1000000 --out there --scheduler {address}".split()
    with started("questbox_cli", *words) as process:
        until(lambda: lines_in("there/games.csv") > GAMES + 1)
        scheduler.kill()
        out, err = process.communicate(timeout=90)
    assert json.loads(out)["error"]["kind"] == "worker" and "Traceback" not in err


def test_a_scheduler_that_does_not_answer(simulate, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        outcome = simulate(f"coin --scheduler tcp://127.0.0.1:{closed.getsockname()[1]}")
    assert outcome.code == 2 and "No Dask scheduler answers" in outcome.err


def test_without_the_extra_it_says_what_to_install(simulate, monkeypatch):
    monkeypatch.setattr("questbox.extras.find_spec", lambda name: None)
    outcome = simulate("coin --scheduler unused")
    assert outcome.code == 2 and '".[cluster' in outcome.err


def test_a_worker_of_another_version_refuses():
    plan = make_plan("ruby", "random,random", 1)._replace(version="0.1")
    with pytest.raises(UsageError, match=r"install 0\.1"):
        pickle.loads(pickle.dumps(cluster.Job(plan, range(1))))
