"""`replay --step`: forwards and backwards through a game, on the board."""

from contextlib import suppress

from questbox.engine.seats import PUBLIC, REFEREE, SeatId
from questbox.match.referee import Referee
from questbox_cli import output
from questbox_cli.render.screen import Screen
from questbox_cli.repl.open_keyboard import open_keyboard

FAR = 1_000_000
# Keys as prompt-toolkit names them, and words for a pipe.
STRIDES = {
    key: stride
    for keys, stride in (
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


def step_through(screen: Screen, referee: Referee, viewer: SeatId, at: int) -> None:
    keyboard = open_keyboard(screen)
    lines = referee.lines
    viewers = [PUBLIC, *referee.game.seats, *([REFEREE] if viewer == REFEREE else [])]
    if not referee.over:
        viewers = [viewer]  # one key must not spoil a game that is still being played
    with suppress(EOFError, KeyboardInterrupt), screen.aside():
        while True:
            if at < len(referee.log):
                referee.rewind(at)
            referee.replay(lines[len(referee.log) : at])
            _show(screen, referee, viewer, len(lines), len(viewers) > 1)
            key = keyboard.key()
            if key in LEAVE:
                return
            if key == "v":
                viewer = viewers[(viewers.index(viewer) + 1) % len(viewers)]
            elif not screen.live and key.isdecimal() and len(key) < 7:
                at = int(key)
            at = max(0, min(len(lines), at + STRIDES.get(key, 0)))


def _show(screen: Screen, referee: Referee, viewer: SeatId, length: int, other_eyes: bool) -> None:
    if screen.live:
        screen.console.clear()
    at = len(referee.log)
    screen.board(referee, viewer)
    screen.tell(referee, referee.log.told(viewer, at))
    eyes = {PUBLIC: "an onlooker", REFEREE: "the referee"}.get(viewer) or referee.names[viewer]
    screen.say(f"Line {at} of {length}, as {eyes} saw it. {output.standing(referee)}", "bold")
    keys = (
        "Right/Left: one line, Down/Up: ten, Home, End" if screen.live else "next, back, start, end, a number"
    )
    screen.say(f"{keys}, {'v: other eyes, ' * other_eyes}q: quit", "italic")
