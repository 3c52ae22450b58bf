"""Looking on: one position, or a game as others play it."""

import time
from contextlib import suppress

from questbox.engine.errors import QuestboxError
from questbox.match.seat import Seat
from questbox_cli import output
from questbox_cli.render.screen import Screen

POLL_SECONDS = 0.1
PATIENCE = 20  # looks at a file that cannot be read, before that is worth a word


def show_position(screen: Screen, seat: Seat, footer: str = "", since: int | None = None) -> None:
    """The board, what led to it, and how things stand. Without `since`, the story fills the room that is left."""
    board = screen.board_lines(seat)
    screen.draw(board)
    if since is None:
        room = min(8, max(2, screen.look.height - len(board) - 3))
        story = screen.story(seat.names, seat.news(max(0, seat.at - room)))
        lines = [line for paragraph in story for line in paragraph.wrap(screen.console, screen.look.width)]
        last = len(story[-1].wrap(screen.console, screen.look.width)) if story else 0
        screen.draw(lines[-max(room, last) :])
    else:
        screen.tell(seat.names, seat.news(since + 1))
    screen.say(f"{output.standing(seat)} {footer}", "bold")


def watch(screen: Screen, seat: Seat) -> None:
    """Redraw whenever the game changes, until it ends or Ctrl-C."""
    with suppress(KeyboardInterrupt):
        while True:
            if screen.live:
                screen.console.clear()
            show_position(screen, seat, "" if seat.over else "(Ctrl-C stops watching.)")
            if seat.over:
                screen.score(seat)
                return
            shown, failures = (seat.lines(), seat.view()), 0
            while (seat.lines(), seat.view()) == shown:
                if screen.live and (seconds := seat.seconds_left) is not None:
                    print(f"{output.minutes(seconds)} left ", end="\r", flush=True)
                time.sleep(POLL_SECONDS)
                try:
                    seat.refresh()
                    failures = 0
                except QuestboxError as error:  # an editor may empty the file before it writes it
                    failures += 1
                    if failures == PATIENCE:
                        screen.say(f"{error.message} Waiting for it to be mended.", "bold red")
