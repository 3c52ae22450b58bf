"""Looking back: the review of a game, and the list of past games."""
