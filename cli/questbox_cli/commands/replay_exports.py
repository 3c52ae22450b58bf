"""The files that `replay` writes: --html, --fork and --scenario. Each writer returns a sentence on what it did."""

import os

from questbox.engine.errors import ConflictError, UsageError
from questbox.engine.words import counted, harmless
from questbox.match.referee import Referee
from questbox.storage.locks import locked
from questbox.storage.reading import holds_a_game
from questbox.storage.save import Save
from questbox.storage.writing import replace_file
from questbox_cli.commands import flags
from questbox_cli.commands.access import Access


def check_names(games: list[str], **outputs: str | None) -> None:
    """Refuse an output file that is one of the games, or another output."""
    taken = dict.fromkeys(map(os.path.realpath, games), "the game")
    for flag, path in outputs.items():
        if path is not None:
            if (held := taken.get(os.path.realpath(path))) is not None:
                raise UsageError(
                    f"--{flag} would write over {held} in {harmless(path)}. Choose another name."
                )
            taken[os.path.realpath(path)] = f"the {flag}"


def write_page(path: str, force: bool, access: Access, referee: Referee) -> str:
    from questbox_cli.render.boards import viewer_name
    from questbox_cli.web.replay import web_page

    if os.path.lexists(path) and not force:
        raise Save(path).exists()
    if holds_a_game(path):
        raise ConflictError(f"{harmless(path)} holds a game, which no page replaces. Choose another name.")
    seat = access.at(referee).seat()
    content = web_page(seat).encode()
    with locked(path):
        if os.path.lexists(path) and not force:  # it was created while the page was drawn
            raise Save(path).exists()
        replace_file(path, content)
    return f"Wrote the game to {harmless(path)}, as {viewer_name(seat)} saw it. Open it in any browser."


def write_fork(path: str, force: bool, source: str, referee: Referee) -> str:
    branch = Save(path)
    branch.create(referee, force, comments_from=source)
    flags.pass_on_notices(branch)
    return f"Saved the game after {counted(len(referee.log), 'line')} as {harmless(path)}."


def write_scenario(path: str, force: bool, first: int, referee: Referee) -> str:
    from questbox.scenario import recorder

    return recorder.write_scenario(path, referee, first, force)
