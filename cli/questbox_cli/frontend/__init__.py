"""What the terminal and the browser share: following a game's Updates, pacing them, and putting them in words."""
