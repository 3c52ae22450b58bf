"""`replay --step`: forwards and backwards through a game, on the board."""

from contextlib import suppress

from questbox.match.seat import Seat
from questbox_cli import output
from questbox_cli.render.boards import board_of, story_of, viewer_name
from questbox_cli.render.screen import Screen
from questbox_cli.repl import signals
from questbox_cli.repl.open_keyboard import open_keyboard

FAR = 1_000_000
# Keys as prompt-toolkit names them, and words for a pipe.
STEPS = {
    key: lines
    for keys, lines in (
        (("right", "c-m", "c-j", " ", "", "n", "next"), 1),
        (("left", "c-h", "b", "back", "p"), -1),
        (("down", "pagedown"), 10),
        (("up", "pageup"), -10),
        (("end", "e"), FAR),
        (("home", "s", "start"), -FAR),
    )
    for key in keys
}
LEAVE = ("q", "quit", "escape", "c-d")
SUSPEND = "c-z"


def step_through(screen: Screen, viewers: list[Seat], at: int) -> None:
    """Begin with the first of `viewers`, after `at` lines. A key passes to the next."""
    keyboard = open_keyboard(screen)
    length = viewers[0].at
    signals.leave_on_hangup()
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            with screen.aside():
                while True:
                    _show(screen, viewers[0].after(at), length, len(viewers) > 1)
                    key = keyboard.run(keyboard.key())
                    if key in (*LEAVE, SUSPEND):
                        break
                    if key == "v":
                        viewers = [*viewers[1:], viewers[0]]
                    elif not screen.live and key.isdecimal() and len(key) < 7:
                        at = int(key)
                    at = max(0, min(length, at + STEPS.get(key, 0)))
            if key in LEAVE:
                return
            if screen.live and keyboard.attended:
                signals.suspend(screen.device)


def _show(screen: Screen, seat: Seat, length: int, has_other_viewers: bool) -> None:
    if screen.live:
        screen.console.clear()
    at = seat.at
    screen.board(board_of(seat))
    screen.tell(seat.names, story_of(seat, at))
    screen.say(f"Line {at} of {length}, as {viewer_name(seat)} saw it. {output.standing(seat)}", "bold")
    keys = (
        "Right/Left: one line, Down/Up: ten, Home, End" if screen.live else "next, back, start, end, a number"
    )
    screen.say(f"{keys}, {'v: other eyes, ' if has_other_viewers else ''}q: quit", "italic")
