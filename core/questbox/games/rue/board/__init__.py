"""What a view shows, and what can be picked. Only `terminal` draws."""
