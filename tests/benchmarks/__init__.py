"""The benchmark: `python -m tests.benchmarks --help`. Its method is in docs/performance.md."""
