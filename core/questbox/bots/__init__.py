"""Players that are programs. Each decides from its own seat's view, and none knows a game by name."""
