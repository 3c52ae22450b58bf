"""The benchmark still runs, and judges a ratio rightly. No figure is asserted."""

import sys

import pytest

from tools.benchmarks import probes, report
from tools.benchmarks.__main__ import main
from tools.benchmarks.rows import BenchmarkRow


@pytest.mark.skipif(sys.platform == "win32", reason="the benchmark needs POSIX")
def test_the_benchmark_runs_without_peers(capsys):
    main(["--quick", "--plain", sys.executable, "move.ruby"])
    printed = capsys.readouterr()
    assert "| Ruby level IV, `move --json` after 300 moves, plain |" in printed.out
    assert "Skipped move.ruby.compiled" in printed.err
    for probe in ("playouts", "search"):
        assert probes.rate(probe, 0.01, 0, "ruby", "{}") > 0
    for probe in ("positions", "clones", "text"):
        assert probes.rate(probe, 0.01, 0, "gold", "{}", "4") > 0

    row = BenchmarkRow("name", "speed", "/s", None, "a peer", None, at_least=3)
    pairs = [(10, 10), (20, 10), (90, 10)]
    assert report.line(row, pairs) == "| speed | 20/s | a peer | 10/s | 2.00 | 1.00–9.00 | ≥ 3 | **no** |"
    assert report.line(row._replace(at_least=None, at_most=3), pairs).endswith("| ≤ 3 | yes |")
