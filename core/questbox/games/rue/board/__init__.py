"""What a view shows, and what can be picked. `terminal` and `web` draw it."""
