"""Choosing how lines are read, and whether the game takes the full screen."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager

from questbox_cli.render.screen import Screen
from questbox_cli.repl import data_folder
from questbox_cli.repl.keyboard import Keyboard

SMALLEST = 40, 16  # columns and lines that are worth a full screen


def open_keyboard(screen: Screen, history: bool = False) -> Keyboard:
    """A keyboard that reads line by line. prompt-toolkit gets only a real terminal."""
    if not _is_capable(screen):
        return Keyboard(screen)
    from questbox_cli.repl.terminal import Terminal

    return Terminal(screen, _history_path(screen) if history else None)


@contextmanager
def best_keyboard(screen: Screen, plain: bool, lines: Keyboard | None = None) -> Iterator[Keyboard]:
    """The full screen's keyboard where that can be had, else `lines` or one like it. Use the keyboard's `screen`."""
    look = screen.look
    small = look.width < SMALLEST[0] or look.height < SMALLEST[1]
    if plain or small or screen.words or not _is_capable(screen):
        with closing(lines or open_keyboard(screen, history=True)) as keyboard:
            yield keyboard
        return
    from questbox_cli.repl.steady.keyboard import full_screen

    with full_screen(screen, _history_path(screen)) as keyboard:
        yield keyboard


def _is_capable(screen: Screen) -> bool:
    return screen.live and screen.device.attended


def _history_path(screen: Screen) -> str | None:
    return None if screen.device.remote else os.path.join(data_folder.location(), "history")
