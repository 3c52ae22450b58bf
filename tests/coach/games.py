"""Games for the coach's tests."""

from pathlib import Path

from questbox.match.seat import Seat
from questbox.storage.record import serialise
from questbox.testing.sandbox import Sandbox


def saved(box: Sandbox, path="g.toml") -> str:
    Path(path).write_bytes(serialise(box))
    return str(path)


def seat_of(box: Sandbox, name="ann") -> Seat:
    return Seat(box, box.seat(name))


def played(game, players=2, lines=10_000, **terms) -> Sandbox:
    """So many random moves, or a whole game of them."""
    box = Sandbox(game, players, **terms)
    for _ in box.play_on():
        if len(box.log) == lines:
            break
    return box


def open_pair(*lines) -> Sandbox:
    """Ruby: both lack one pair. ann rolls to the sun on a1, and the other sun lies face up on b3."""
    nearly = {"small": 4, "large": 5}
    setup = {
        "dice": [1],
        "cards": {"a1": "sun", "b3": "sun", "a2": "moon"},
        "face_up": ["b3"],
        "players": {"ann": nearly, "bob": nearly},
    }
    return Sandbox("ruby", setup=setup).run("ann: roll", *lines)


def with_secrets(colour, card, seed) -> Sandbox:
    """Gold: ann and cy have moved. The arguments change only what is behind bob's screen, and the draws to come."""
    setup = {
        "dragons": [
            {"strength": strength, "treasure": {"gold": 2}, "hidden": 0} for strength in (8, 9, 10, 11)
        ],
        "players": {
            "ann": {"cards": []},
            "bob": {"tokens": {colour: 3}, "cards": [card]},
            "cy": {"cards": []},
        },
    }
    box = Sandbox("gold", 3, seed=seed, options={"rules": "advanced"}, setup=setup)
    return box.run("ann: attack 4 wizard", "bob: attack 2 knight3", "cy: attack 3 thief")


def thrown_away(path="g.toml") -> str:
    """A finished game in which ann overlooked the winning pair."""
    return saved(open_pair("ann: turn a2", "bob: resign"), path)
