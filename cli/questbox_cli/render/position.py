"""One position as `show` prints it."""

from questbox.match.seat import Seat
from questbox_cli import output
from questbox_cli.render.boards import board_of, story_of
from questbox_cli.render.screen import Screen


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
