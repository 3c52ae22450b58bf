"""Fitting the bots' estimates of winning, and measuring them: `python -m tools.tuning --help`."""
