"""`play` and `tutorial`: the commands for people at a terminal."""

import os
import signal
import sys
import threading
from typing import Annotated

from typer import Argument, Option

from questbox.engine.errors import UsageError
from questbox.engine.words import harmless
from questbox.match.seat import Seat
from questbox.registry import find_game, is_game
from questbox.storage.save import Save
from questbox_cli import output
from questbox_cli.commands import flags
from questbox_cli.commands.new import new_game
from questbox_cli.document_types import TutorialDoc


def play(
    what: Annotated[str | None, Argument(metavar="[GAME|FILE]", help="A game to start, or a save.")] = None,
    name: Annotated[
        str | None,
        Option("--as", metavar="NAME", help="Play only this seat; others use their own terminals."),
    ] = None,
    players: flags.Players = None,
    seed: flags.Seed = None,
    settings: flags.Settings = None,
    after: flags.After = None,
    edition: flags.Edition = None,
    file: Annotated[
        str | None, Option("--save", metavar="FILE", help="Where to save. Default: your data folder.")
    ] = None,
    force: flags.Force = False,
    bots: flags.Outsiders = None,
    pace: Annotated[
        str | None,
        Option(
            "--pace",
            metavar="SECONDS",
            envvar="QUESTBOX_PACE",
            help="For each line of bots' moves; 0 is at once.",
        ),
    ] = None,
    no_tips: Annotated[bool, Option("--no-tips", help="Do not explain rules as they come up.")] = False,
    ascii_only: flags.Ascii = False,
) -> None:
    """Play at the terminal, against bots or with others.

    With no argument it asks what to play. Every move is saved.

    \b
    Examples:
      questbox play
      questbox play ruby --set level=4
      questbox play gold --players ann,bob,cy:search --save g.toml
      questbox play g.toml --as bob
    """
    from questbox.storage.connection import Connection
    from questbox_cli.render.device import Device
    from questbox_cli.repl import data_folder
    from questbox_cli.repl.app import App, Preferences
    from questbox_cli.repl.commands import read_pace
    from questbox_cli.repl.lobby import Lobby, default_players

    app = App(Device(), Preferences(ascii_only, None if pace is None else read_pace(pace), not no_tips))
    for_new_game = any(flag is not None for flag in (players, seed, settings, after, edition, file))
    if what is None:
        lobby = Lobby(app.screen, app.keyboard)
        try:
            what = None if for_new_game else lobby.game_to_resume()
            if what is None and after is not None:
                what = Save(after).read().terms.spec.name
            elif what is None:
                spec = lobby.game()
                settings = (settings or []) + lobby.settings(spec, flags.read_pairs(settings, "--set"))
                what, players = spec.name, players or lobby.players(spec)
        except (EOFError, KeyboardInterrupt):
            return
    with flags.outsiders_from(bots) as outsiders:
        resumed = _is_file(what)
        if resumed and for_new_game:
            raise UsageError(f"{harmless(what)} is a game under way, so it takes no flags of a new one.")
        if resumed:
            save = Save(what, outsiders)
            referee = save.open()
            save.refuse_scenario()
        else:
            players = players or (None if after else default_players(find_game(what), name))
            referee = new_game(what, players, seed, settings, after, edition, outsiders)
        only = None if name is None else referee.players.seat_of(name)
        if not resumed:
            if file is None and data_folder.recent_paths():
                app.screen.say("A new game. To go on with an earlier one, type just `questbox play`.")
            save = Save(file or data_folder.fresh_path(referee.spec.name), outsiders)
            save.create(referee, force)
        _leave_on_hangup()
        app.run(Connection(save, referee, only), resumed)


def _leave_on_hangup() -> None:
    """A closed window leaves the game as `quit` does, so that the sand timer stops."""
    if sys.platform != "win32" and threading.current_thread() is threading.main_thread():
        for sign in (signal.SIGHUP, signal.SIGTERM):
            signal.signal(sign, lambda number, frame: sys.exit(128 + number))


def _is_file(word: str) -> bool:
    """A game's name comes first. Otherwise a word that could be no path is taken for a mistyped game."""
    return (os.path.exists(word) or "." in word or os.sep in word) and not is_game(word)


def tutorial(game: flags.GameName, ascii_only: flags.Ascii = False, as_json: flags.AsJson = False) -> None:
    """Learn a game by playing a short lesson.

    \b
    Example:
      questbox tutorial ruby
    """
    from questbox.scenario.tutorial import open_tutorial
    from questbox_cli.render.screen import Screen
    from questbox_cli.repl.open_keyboard import open_keyboard
    from questbox_cli.repl.tutor import Tutor

    referee, steps = open_tutorial(find_game(game))
    if as_json:
        output.emit(TutorialDoc(steps=[{"note": step.note, "move": step.move or None} for step in steps]))
    else:
        screen = Screen(ascii_only)
        Tutor(screen, open_keyboard(screen), steps, lambda seat: Seat.of(referee, seat)).teach()
