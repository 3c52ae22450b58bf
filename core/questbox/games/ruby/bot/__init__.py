"""How bots judge the game. No rule imports this."""
