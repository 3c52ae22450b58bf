"""The benchmark: `python -m tools.benchmarks --help`. Its method is in docs/performance.md."""
