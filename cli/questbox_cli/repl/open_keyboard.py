"""Choosing how lines are read."""

import os

from questbox_cli.render.screen import Screen
from questbox_cli.repl.keyboard import Keyboard


def open_keyboard(screen: Screen, history_folder: str | None = None) -> Keyboard:
    """prompt-toolkit gets only a real terminal."""
    if not (screen.live and screen.device.attended):
        return Keyboard(screen)
    from questbox_cli.repl.terminal import Terminal

    return Terminal(screen, None if history_folder is None else os.path.join(history_folder, "history"))
