"""A game in progress: its log, its bots, its file and the JSON documents that describe it."""
