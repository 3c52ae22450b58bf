"""The prompt's `scenario` command."""

import os

from questbox.engine.errors import UsageError
from questbox.engine.words import harmless, read_number
from questbox_cli.repl.session import Session

USUAL_MOVES = 10


async def write_scenario(session: Session, words: str) -> None:
    from questbox.scenario.recorder import write_last_moves

    game = session.game.update["path"]
    if game is None:
        raise UsageError("A scenario holds every player's secrets, so only the host can write one.")
    if not game:
        raise UsageError("Save this game first, as in `save practice.toml`.")
    name, _, count = words.rpartition(" ")
    if not count.isdecimal():
        name, count = words, str(USUAL_MOVES)
    path = os.path.expanduser(name.strip().strip("\"'"))
    if not path:
        raise UsageError(
            "Name a file, as in `scenario duel.toml`, or `scenario duel.toml 3` for three moves."
        )
    moves = read_number(count, "The number of moves")
    with session.client.holding():
        there = os.path.lexists(path)
        if there and os.path.realpath(path) == os.path.realpath(game):
            raise UsageError("This game is saved in that file. Choose another name.")
        if there and not await session.keyboard.confirm(f"{harmless(path)} already exists. Replace it?"):
            raise UsageError(f"{harmless(path)} was left alone.")
        session.screen.say(write_last_moves(path, game, moves, force=there))
