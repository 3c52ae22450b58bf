"""The process of one side: it plays the cases, and prints a line of JSON for each.

Both sides make the same seeded choices from what they are shown, so their traces agree up to the first difference.
"""

import json
import os
import shutil
import signal
import sys
import traceback
from importlib import import_module
from pathlib import Path
from random import Random

import questbox
from tools.release.material import Material
from tools.release.trace import CrashError, Trace

MODULES = {"api": ["walks", "corners", "broken"], "cli": ["commands"]}
CASE_SECONDS = 60  # seconds of processor time for one case


def give_up(*_):
    raise TimeoutError("The case does not end.")


def play(name, case, in_full):
    trace = Trace(in_full)
    os.mkdir("case")
    os.chdir("case")
    signal.setitimer(signal.ITIMER_PROF, CASE_SECONDS)
    try:
        case(trace, Random(name))
    except CrashError:
        pass
    except Exception:
        # A traceback names its checkout, so two crashes never pass for agreement.
        trace.note("the case", {"CRASH": traceback.format_exc(-5), "in": questbox.__file__})
    signal.setitimer(signal.ITIMER_PROF, 0)
    os.chdir("..")
    shutil.rmtree("case")
    return trace


def main():
    checkout, job = sys.argv[1], json.loads(sys.argv[2])
    if not Path(questbox.__file__).is_relative_to(checkout):
        sys.exit(f"questbox came from {questbox.__file__}, not from {checkout}.")
    signal.signal(signal.SIGPROF, give_up)
    material = Material(Path(job["release"]), job["game"], job["every_game"])
    in_full = job.get("in_full")
    for seed in range(job["seeds"]):
        for module in MODULES[job["part"]]:
            for title, case in import_module(f"tools.release.{module}").cases(material, seed):
                name = f"{job['game']} {title}, seed {seed}"
                wanted = name in in_full if in_full else job["case"] in name
                if wanted:
                    trace = play(name, case, in_full)
                    result = [trace.facts] if in_full else [trace.count, trace.hash.hexdigest()]
                    print(json.dumps([name, *result]), flush=True)
