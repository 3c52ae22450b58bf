"""Tools for testing a game: the conformance suite behind `questbox check`, and a sandbox."""
