"""The board in a browser: templates, style and art, and the values that they are filled with."""
