"""What must hold of every game. A game brings `tests/GAME/conformance.py`: VARIANTS, `audit` and `open_moves`."""
