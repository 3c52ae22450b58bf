"""`play` and `tutorial`: the commands for people at a terminal."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from questbox.engine.errors import UsageError
from questbox.engine.spec import LATEST
from questbox.engine.words import harmless
from questbox.registry import find_game, is_game
from questbox.storage.reading import shell_word
from questbox.storage.save import Save, Unsaved
from questbox.table.client import Client
from questbox.table.rights import Rights
from questbox.table.table import Table
from questbox_cli import output
from questbox_cli.commands import flags
from questbox_cli.commands.new import new_game
from questbox_cli.document_types import TutorialDoc

if TYPE_CHECKING:
    from questbox_cli.repl.app import App
    from questbox_cli.repl.lobby import Hosting

Plain = Annotated[
    bool, Option("--plain", envvar="QUESTBOX_PLAIN", help="Print line by line, in place of the full screen.")
]
Words = Annotated[
    bool, Option("--words", envvar="QUESTBOX_WORDS", help="Tell the table in sentences, for a screen reader.")
]
NoMouse = Annotated[
    bool, Option("--no-mouse", envvar="QUESTBOX_NO_MOUSE", help="Leave the mouse to the terminal.")
]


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
    tweaks: flags.Tweaks = None,
    file: Annotated[
        str | None, Option("--save", metavar="FILE", help="Where to save. Default: your data folder.")
    ] = None,
    force: flags.Force = False,
    bots: flags.Outsiders = None,
    bot_retries: flags.BotRetries = 0,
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
    plain: Plain = False,
    words: Words = False,
    no_mouse: NoMouse = False,
) -> None:
    """Play at the terminal, against bots or with others.

    With no argument it asks what to play. Every move is saved. At a terminal, a new game has the newest edition.

    \b
    Examples:
      questbox play
      questbox play ruby --set level=4
      questbox play gold --players ann,bob,cy:search --save g.toml
      questbox play g.toml --as bob
    """
    from questbox_cli import data_folder
    from questbox_cli.render.device import Device
    from questbox_cli.repl import signals
    from questbox_cli.repl.app import App, Preferences
    from questbox_cli.repl.lobby import Lobby, default_players, own_name
    from questbox_cli.repl.settings import read_pace

    signals.leave_on_hangup()
    device, seconds = Device(), None if pace is None else read_pace(pace)
    app = App(device, Preferences(ascii_only, seconds, not no_tips, plain, words, not no_mouse))
    for_new_game = any(flag is not None for flag in (players, seed, settings, after, edition, tweaks, file))
    at_terminal = device.attended and device.output.isatty()
    hosting = None
    if what is None:
        lobby = Lobby(app.screen, app.keyboard)
        try:
            what = None if for_new_game else lobby.game_to_resume()
            if what is None and after is not None:
                what = Save(after).read().terms.spec.name
            elif what is None:
                spec = lobby.game()
                settings = (settings or []) + lobby.settings(spec, flags.read_settings(spec, settings))
                what = spec.name
                if not players:
                    players = lobby.players(spec)
                    hosting = lobby.hosting(players)
        except (EOFError, KeyboardInterrupt):
            return
    with flags.outsiders_from(bots, bot_retries) as outsiders:
        resumed = _is_file(what)
        if resumed and for_new_game:
            raise UsageError(f"{harmless(what)} is a game under way, so it takes no flags of a new one.")
        if resumed:
            save = Save(what, outsiders)
            referee = save.open()
            save.refuse_scenario()
        else:
            if not (players or after):
                players = default_players(find_game(what), name or own_name(device.attended))
            editions = find_game(what).editions
            # Scripts keep the first edition, so that their seeds keep their meaning.
            if at_terminal and len(editions) > 1 and edition is None and after is None:
                edition = LATEST
                app.screen.say(
                    f"This is edition {editions[-1]}, the newest. For the first, add `--edition {editions[0]}`."
                )
            secret = at_terminal and seed is None
            referee = new_game(what, players, seed, settings, after, edition, outsiders, tweaks, secret)
        only = None if name is None else referee.names[referee.players.seat_of(name)]
        if not resumed:
            if file is None and data_folder.recent_paths():
                app.screen.say("A new game. To go on with an earlier one, type just `questbox play`.")
            save = Save(file or data_folder.fresh_path(referee.spec.name), outsiders)
            save.create(referee, force)
        table = Table(save, referee)
        table.secret_chance = at_terminal
        table.pass_on_notices(save)
        with ExitStack() as stack:
            if hosting is not None:
                only = only or referee.names[referee.players.people[0]]
                stack.enter_context(_hosting(app, save.path, hosting, only, bool(referee.terms.secret)))
            # For a script the prompt plays the bots itself, between two lines.
            stack.enter_context(table.running(bots=device.attended))
            app.run(Client(table, Rights.terminal(only)), resumed)


@contextmanager
def _hosting(app: "App", path: str, how: "Hosting", owner: str, secret: bool) -> Iterator[None]:
    """Serve the game for as long as its owner plays, and show the invitations first."""
    from rich.text import Text

    from questbox_cli.host.background import hosting
    from questbox_cli.host.hosted_table import HostedTable
    from questbox_cli.host.qr_code import qr_lines

    screen = app.screen
    with hosting(path, how.listen, web=how.web) as hosted:
        if join := "web" in hosted and hosted["web"]["join"]:
            HostedTable(path).invitations.note_used(owner)  # so that the link does not offer this seat
            if not (screen.look.ascii or screen.words):
                screen.draw([Text(line, "color(16) on color(231)") for line in qr_lines(join)])
            screen.say_whole(f"They scan this, or open {join}")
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
    again = f"questbox host {shell_word(path)} --listen {how.listen}{' --web' if how.web else ''}"
    screen.say_whole(f"Your friends are disconnected. To let them back in: {again}")


def _is_file(word: str) -> bool:
    """A game's name comes first. Otherwise a word that could be no path is taken for a mistyped game."""
    return (os.path.exists(word) or "." in word or os.sep in word) and not is_game(word)


def tutorial(
    game: flags.GameName,
    ascii_only: flags.Ascii = False,
    as_json: flags.AsJson = False,
    plain: Plain = False,
    words: Words = False,
    no_mouse: NoMouse = False,
) -> None:
    """Learn a game by playing a short lesson.

    \b
    Example:
      questbox tutorial ruby
    """
    from questbox.scenario.tutorial import open_tutorial
    from questbox_cli.render.device import Device
    from questbox_cli.repl import signals
    from questbox_cli.repl.app import App, Preferences
    from questbox_cli.repl.lobby import Lobby, default_players
    from questbox_cli.repl.tutor import Tutor

    referee, steps = open_tutorial(find_game(game))
    if as_json:
        output.emit(TutorialDoc(steps=[{"note": step.note, "move": step.move or None} for step in steps]))
        return
    signals.leave_on_hangup()
    app, name = App(Device(), Preferences(ascii_only, plain=plain, words=words, mouse=not no_mouse)), None
    learner = Client(Table(Unsaved(), referee), Rights.script(referee.names[0]))
    if Tutor(app.best_keyboard(), steps, learner).teach() and app.screen.device.attended and app.screen.live:
        with suppress(EOFError, KeyboardInterrupt):
            name = Lobby(app.screen, app.keyboard).name_for_a_real_game()
    if name is None:
        app.screen.say(f"To play a real game: questbox play {referee.spec.name}", "bold")
    else:
        players, pace = default_players(referee.spec, name), os.environ.get("QUESTBOX_PACE") or None
        play(
            game,
            players=players,
            pace=pace,
            ascii_only=ascii_only,
            plain=plain,
            words=words,
            no_mouse=no_mouse,
        )
