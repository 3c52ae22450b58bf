"""A game in progress: its terms, its log, its bots, and the documents that describe it."""
