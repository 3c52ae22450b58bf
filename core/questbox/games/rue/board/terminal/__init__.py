"""The board as a terminal draws it, in Rich text."""
