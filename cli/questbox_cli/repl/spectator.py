"""`show --watch`: following a game that others play."""

from contextlib import closing, suppress

from questbox.table.client import Client
from questbox_cli import output
from questbox_cli.render.position import show_position
from questbox_cli.render.screen import Screen

REDRAW_SECONDS = 0.5  # for the timer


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
