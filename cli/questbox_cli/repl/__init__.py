"""People at a terminal: playing, learning, watching and stepping through a game."""
