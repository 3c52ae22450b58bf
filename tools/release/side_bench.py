"""The benchmark's Bench for one of two checkouts. It measures in short slices, to be fair on a busy machine."""

import os
import resource
import subprocess
import sys
from pathlib import Path

from tools.benchmarks.bench import Bench
from tools.release.checkouts import source_path

SLICE = 0.025  # seconds: so short that both sides meet the same load
SLICES_A_PROCESS = 12  # a process can be a few percent lucky in its memory layout, so there are several


class SideBench(Bench):
    """`items` is shared by the sides: whoever goes first in a round sets the work, and the other repeats it."""

    def __init__(self, checkout, items, *args):
        super().__init__(*args)
        self.checkout = checkout
        self.items = items
        self.worker = self.task = None

    def surroundings(self, python, pinned=True):
        dropped = ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE")
        environment = {key: value for key, value in os.environ.items() if key not in dropped}
        if python == "plain":
            environment["PYTHONPATH"] = source_path(self.checkout)
        return super().surroundings(python, pinned) | {"cwd": self.checkout, "env": environment}

    def rate(self, python, probe, number, *words):
        task = (python, probe, str(number // SLICES_A_PROCESS), *map(str, words))
        if task != self.task:
            self.close()
            # With -c, imports come from the checkout, which may be older than slices.py.
            source = Path(__file__).with_name("slices.py").read_text()
            command = [self.pythons[python], "-c", source, *task[1:]]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            self.worker, self.task = subprocess.Popen(command, **pipes, **self.surroundings(python)), task
        items = self.items.pop((task, number), 0)
        print(0 if items else SLICE, items, file=self.worker.stdin, flush=True)
        answer = self.worker.stdout.readline().split()
        if not answer:
            sys.exit(f"The probe {probe} failed in {self.checkout}.")
        if not items:
            self.items[task, number] = int(answer[0])
        return float(answer[1])

    def seconds(self, python, *words, pinned=True, printing=""):
        """Processor time, except for work that is shared among cores."""
        before = _spent()
        wall = super().seconds(python, *words, pinned=pinned, printing=printing)
        return _spent() - before if pinned else wall

    def close(self):
        if self.worker is not None:
            self.worker.communicate()
        self.worker = self.task = None


def _spent():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
