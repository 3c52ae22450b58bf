"""The benchmark: `python -m tools.benchmarks --help`.

Each row measures ours and a yardstick back to back, in fresh processes pinned to one core, swapping who goes first.
Rows that time a whole process use the wall clock, and the others processor time, after one untimed game or load.

A decision is one listing of a player's legal moves and one of them applied, picked uniformly. On both sides a forced
move counts, and set-up and chance are timed but not counted. The inner loop is the one that `simulate` uses, with
`random` bots, beside `pyspiel.evaluate_bots`, which is all C++.
"""
