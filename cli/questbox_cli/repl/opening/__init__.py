"""What `play` asks before a game: `questions` for a person, and `piped` for a script."""
