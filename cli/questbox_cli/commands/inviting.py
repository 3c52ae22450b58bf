"""Hosting a game of `play` for friends, for as long as its owner plays."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from rich.text import Text

from questbox.storage.reading import shell_word
from questbox_cli.host.background import LOOPBACK, hosting
from questbox_cli.host.hosted_table import HostedTable
from questbox_cli.host.qr_code import qr_lines
from questbox_cli.repl.app import App
from questbox_cli.repl.opening.plan import Hosting


@contextmanager
def inviting(app: App, path: str, how: Hosting, owner: str, secret: bool) -> Iterator[None]:
    """Serve the game until the block ends, and show the invitations first."""
    screen, listen = app.screen, "0.0.0.0" if how.for_network else LOOPBACK
    with hosting(path, listen, web=how.web) as hosted:
        if join := "web" in hosted and hosted["web"]["join"]:
            HostedTable(path).invitations.note_used(owner)  # so that the link does not offer this seat
            if not how.for_network:
                screen.say("Only a browser on this computer can join, at:")
            elif screen.look.ascii or screen.words:
                screen.say("They open this link:")
            else:
                screen.draw([Text(line, "color(16) on color(231)") for line in qr_lines(join)])
                screen.say("They scan this, or open:")
            screen.say_whole(join)
        else:
            screen.say("Send each friend their own line, to type in a terminal:", "bold")
            for each in hosted["invitations"]:
                if each["player"] != owner:
                    screen.say_whole(f"  {each['player'] or 'onlookers'}: {each['command']}")
            screen.say_whole(f"When ssh first asks, they paste: {hosted['fingerprint']}")
        screen.say_whole(f"To see these again: questbox host {shell_word(path)} --list")
        if not secret:
            screen.say("This game has a seed, so a guest could work out its dice and hidden cards.", "bold")
        with suppress(EOFError):
            app.keyboard.run(app.keyboard.wait("Press Enter to begin. They can join at any time."))
        yield
    again = f"questbox host {shell_word(path)} --listen {listen}{' --web' if how.web else ''}"
    screen.say_whole(f"Your friends are disconnected. To let them back in: {again}")
