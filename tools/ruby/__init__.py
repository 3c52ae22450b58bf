"""Tools that are only for The Ruby of the Dragon."""
