"""Games for the coach's tests."""

from pathlib import Path

from questbox.match.seat import Seat
from questbox.storage.record import serialise
from questbox.testing.sandbox import Sandbox


def saved(box: Sandbox, path="g.toml") -> str:
    Path(path).write_bytes(serialise(box))
    return str(path)


def seat_of(box: Sandbox, name="ann") -> Seat:
    return Seat.of(box, box.seat(name))


def played(game, players=2, lines=10_000, **terms) -> Sandbox:
    """So many random moves, or a whole game of them."""
    box = Sandbox(game, players, **terms)
    for _ in box.play_on():
        if len(box.log) == lines:
            break
    return box
