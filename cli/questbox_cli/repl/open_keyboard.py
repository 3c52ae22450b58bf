"""Choosing how lines are read, and whether the game takes the full screen."""

import os

from questbox_cli import data_folder
from questbox_cli.render.screen import Screen
from questbox_cli.repl.keyboard import Keyboard

SMALLEST = 40, 16  # columns and lines that are worth a full screen


def open_keyboard(screen: Screen, history: bool = False) -> Keyboard:
    """A keyboard that reads line by line. prompt-toolkit gets only a real terminal."""
    if not screen.interactive:
        return Keyboard(screen)
    from questbox_cli.repl.editing_keyboard import EditingKeyboard

    return EditingKeyboard(screen, _history_path(screen) if history else None)


def fits_full_screen(screen: Screen) -> bool:
    look = screen.look
    return (
        look.width >= SMALLEST[0] and look.height >= SMALLEST[1] and not screen.words and screen.interactive
    )


def open_full_screen(screen: Screen, mouse: bool) -> Keyboard:
    """A keyboard with a `screen` of its own. After its `run`, the terminal shows what it showed before."""
    from questbox_cli.repl.fullscreen.application import FullScreenKeyboard
    from questbox_cli.repl.fullscreen.screen import FullScreen

    return FullScreenKeyboard(FullScreen(screen), _history_path(screen), mouse)


def _history_path(screen: Screen) -> str | None:
    return None if screen.device.remote else os.path.join(data_folder.location(), "history")
