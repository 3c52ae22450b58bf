"""The browser's seat at a table, the lobby, and a game's replay as a page.

Pages are rendered here, from a client's Updates. The script in `static/` only swaps them in, and animates.
"""
