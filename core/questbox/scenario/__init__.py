"""Scenario files: a game, moves, and what the rules say must come of them."""
