"""Looking on: one position, or a game as others play it."""

from contextlib import closing, suppress

from questbox.match.seat import Seat
from questbox.table.client import Client
from questbox_cli import output
from questbox_cli.render.boards import board_of, story_of
from questbox_cli.render.screen import Screen

REDRAW_SECONDS = 0.5  # for the timer


def show_position(screen: Screen, seat: Seat, footer: str = "", since: int | None = None) -> None:
    """The board, what led to it, and how things stand. Without `since`, the story fills the room that is left."""
    board = screen.board_lines(board_of(seat))
    screen.draw(board)
    if since is None:
        room = min(8, max(2, screen.look.height - len(board) - 3))
        story = screen.story(seat.names, story_of(seat, max(0, seat.at - room)))
        lines = [line for paragraph in story for line in paragraph.wrap(screen.console, screen.look.width)]
        last = len(story[-1].wrap(screen.console, screen.look.width)) if story else 0
        screen.draw(lines[-max(room, last) :])
    else:
        screen.tell(seat.names, story_of(seat, since + 1))
    screen.say(f"{output.standing(seat)} {footer}", "bold")


def watch(screen: Screen, client: Client) -> None:
    """Redraw whenever the game changes, until it ends or Ctrl-C. The client's table is running."""
    with suppress(KeyboardInterrupt), closing(client.follow(present=False)) as feed:
        while True:
            update = feed.latest()
            if update["whole"] or update["lines"] or update["undone"]:
                seat = client.seat()
                if screen.live:
                    screen.console.clear()
                show_position(screen, seat, "" if seat.over else "(Ctrl-C stops watching.)")
                if seat.over:
                    screen.score(seat)
                    return
            for notice in update["notices"]:
                screen.say(notice, "bold")
            if screen.live and (timer := update["timer"]) is not None:
                print(f"{output.minutes(timer['seconds'])} left ", end="\r", flush=True)
            feed.wait(REDRAW_SECONDS)
