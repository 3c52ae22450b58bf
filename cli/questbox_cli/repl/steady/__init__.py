"""The full screen: a board that stays put, a story that scrolls, and the prompt below them."""
