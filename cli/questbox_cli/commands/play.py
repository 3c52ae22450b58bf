"""`play` and `tutorial`: the commands for people at a terminal."""

import os
from typing import Annotated

from typer import Argument, Option

from questbox.registry import find_game
from questbox_cli import output
from questbox_cli.commands import flags
from questbox_cli.document_types import TutorialDoc

Plain = Annotated[
    bool, Option("--plain", envvar="QUESTBOX_PLAIN", help="Print line by line, in place of the full screen.")
]
Words = Annotated[
    bool,
    Option("--words", envvar="QUESTBOX_WORDS", help="Describe the board in sentences, for a screen reader."),
]
NoMouse = Annotated[
    bool, Option("--no-mouse", envvar="QUESTBOX_NO_MOUSE", help="Ignore the mouse, so that it selects text.")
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
            help="How long to show each line of bots' moves; 0 does not wait.",
        ),
    ] = None,
    no_tips: Annotated[bool, Option("--no-tips", help="Do not explain rules as they come up.")] = False,
    ascii_only: flags.Ascii = False,
    plain: Plain = False,
    words: Words = False,
    no_mouse: NoMouse = False,
) -> None:
    """Play at the terminal, against bots or with others.

    With no argument it asks three questions, and offers a lesson. Every move is saved.
    At a terminal, a new game has the newest edition.

    \b
    Examples:
      questbox play
      questbox play ruby --set level=4
      questbox play gold --players ann,bob,cy:normal --save g.toml
      questbox play g.toml --as bob
    """
    from questbox_cli.commands.play_flow import NewGameFlags, PlayFlow
    from questbox_cli.render.device import Device
    from questbox_cli.repl import signals
    from questbox_cli.repl.app import App, Preferences
    from questbox_cli.repl.settings import read_pace

    signals.leave_on_hangup()
    seconds = None if pace is None else read_pace(pace)
    app = App(Device(), Preferences(ascii_only, seconds, not no_tips, plain, words, not no_mouse))
    with flags.outsiders_from(bots, bot_retries) as outsiders:
        wanted = NewGameFlags(players, seed, settings, after, edition, tweaks, file)
        PlayFlow(app, wanted, name, force, outsiders).play(what)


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

    spec = find_game(game)
    if as_json:
        _, steps = open_tutorial(spec)
        output.emit(TutorialDoc(steps=[{"note": step.note, "move": step.move or None} for step in steps]))
        return
    from questbox_cli.commands.play_flow import NewGameFlags, PlayFlow
    from questbox_cli.render.device import Device
    from questbox_cli.repl import signals
    from questbox_cli.repl.app import App, Preferences
    from questbox_cli.repl.settings import read_pace

    signals.leave_on_hangup()
    device, pace = Device(), os.environ.get("QUESTBOX_PACE")
    seconds = read_pace(pace) if pace and device.attended else None
    app = App(device, Preferences(ascii_only, seconds, True, plain, words, not no_mouse))
    PlayFlow(app, NewGameFlags()).learn(spec)
