"""Mutation testing of the rules, with the scenarios as the judge.

A mutant is the rules with one small bug. It swaps one operator for its neighbour or opposite, drops a `not` or a
sign, flips a truth value, or adds 1 to a small constant. It is caught if a scenario fails, crashes or loops.

Only bugs that change play are counted: a seeded trial of a few moves must go differently with it, in who moves, what
is listed or refused, or the views and scores. Wording does not count. The stock tools for mutation cannot tell play
from wording, and start a test command for each bug.
"""
