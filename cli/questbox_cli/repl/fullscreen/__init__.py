"""The full screen: a board that stays put, above a story that scrolls."""
