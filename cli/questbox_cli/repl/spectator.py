"""Looking on: one position, or a game as others play it."""

import time
from contextlib import suppress

from questbox.engine.seats import SeatId
from questbox.match import documents
from questbox.match.referee import Referee
from questbox.storage.save import Save
from questbox_cli import output
from questbox_cli.render.screen import Screen

POLL_SECONDS = 0.1


def show_position(screen: Screen, referee: Referee, viewer: SeatId, footer: str = "") -> None:
    """The board, as much of what led to it as the screen has room for, and how things stand."""
    board = screen.board_lines(referee, viewer)
    screen.draw(board)
    room = min(8, max(2, screen.look.height - len(board) - 3))
    story = screen.story(referee, referee.log.told(viewer, max(0, len(referee.log) - room)))
    lines = [line for paragraph in story for line in paragraph.wrap(screen.console, screen.look.width)]
    last = len(story[-1].wrap(screen.console, screen.look.width)) if story else 0
    screen.draw(lines[-max(room, last) :])
    screen.say(f"{output.standing(referee)} {footer}", "bold")


def watch(screen: Screen, save: Save, referee: Referee, viewer: SeatId) -> None:
    """Redraw whenever the file changes, until the game ends or Ctrl-C."""
    with suppress(KeyboardInterrupt):
        while True:
            if screen.live:
                screen.console.clear()
            show_position(screen, referee, viewer, "" if referee.over else "(Ctrl-C stops watching.)")
            if referee.over:
                screen.score(referee, viewer)
                return
            shown = documents.revision(referee)
            while documents.revision(referee) == shown:
                while not save.changed():
                    if screen.live and save.sand is not None:
                        print(
                            f"{output.minutes(save.sand.remaining(time.time()))} left ", end="\r", flush=True
                        )
                    time.sleep(POLL_SECONDS)
                referee = save.follow(referee)
