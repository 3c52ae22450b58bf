"""`questbox host`."""

import os
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from questbox.engine.errors import UsageError
from questbox.engine.spec import LATEST
from questbox.engine.words import harmless
from questbox.registry import is_game
from questbox.storage.reading import shell_word
from questbox.storage.save import Save
from questbox_cli import output
from questbox_cli.commands import flags
from questbox_cli.commands.new import new_game
from questbox_cli.host.background import DEFAULT_PORT, DEFAULT_WEB_PORT, LOOPBACK

if TYPE_CHECKING:
    from questbox.bots.protocol import Chooser
    from questbox.match.referee import Referee
    from questbox_cli.host.hosted_table import HostedTable


def host(
    files: Annotated[
        list[str] | None, Argument(metavar="GAME|FILE...", help="A game to start, or saved games.")
    ] = None,
    players: flags.Players = None,
    seed: Annotated[
        int | None, Option("--seed", metavar="N", help="Fixes all chance. By default it is secret.")
    ] = None,
    settings: flags.Settings = None,
    after: flags.After = None,
    edition: flags.Edition = None,
    tweaks: flags.Tweaks = None,
    save_as: Annotated[
        str | None, Option("--save", metavar="FILE", help="Where to save. Default: your data folder.")
    ] = None,
    force: flags.Force = False,
    listen: Annotated[
        str, Option("--listen", metavar="ADDRESS", help="Where to listen. 0.0.0.0 is every network.")
    ] = LOOPBACK,
    port: Annotated[
        int, Option("--port", metavar="N", min=0, max=65535, help="The port for SSH. 0 picks a free one.")
    ] = DEFAULT_PORT,
    address: Annotated[
        str | None,
        Option(
            "--address",
            metavar="HOST[:PORT]",
            help="The address for guests, if it differs: a router's, a tunnel's, or a proxy's URL.",
        ),
    ] = None,
    web: Annotated[bool, Option("--web", help="Serve browsers too. With no game, open a lobby.")] = False,
    web_port: Annotated[
        int | None,
        Option(
            "--web-port",
            metavar="N",
            min=0,
            max=65535,
            help=f"The port for browsers; {DEFAULT_WEB_PORT} by default. 0 picks a free one.",
        ),
    ] = None,
    bots: flags.Outsiders = None,
    bot_retries: flags.BotRetries = 0,
    notify: Annotated[
        str | None,
        Option(
            "--notify",
            metavar="COMMAND",
            help="Run it for each absent player when their turn comes or the game ends, with JSON on stdin.",
        ),
    ] = None,
    only_list: Annotated[bool, Option("--list", help="Only print the invitations again.")] = False,
    withdraw: Annotated[
        list[str] | None,
        Option(
            "--withdraw",
            metavar="NAME",
            help="Only end an invitation: a player's, the onlookers' (-), or the link :room or :owner.",
        ),
    ] = None,
    renew: Annotated[
        list[str] | None,
        Option("--renew", metavar="NAME", help="Only replace such an invitation with a new one."),
    ] = None,
    as_json: flags.AsJson = False,
) -> None:
    """Let friends play from their phones, or over SSH.

    It prints an invitation for each person's seat and one for onlookers, and runs the bots and the sand timer until
    Ctrl-C. A new game has the newest edition. --list, --withdraw and --renew work whether or not the host is
    running.

    \b
    Examples:
      questbox host --web --listen 0.0.0.0
      questbox host gold --players ann,bob,cy --listen 0.0.0.0
      questbox host g.toml
      questbox host g.toml --renew bob
    """
    import asyncio

    from questbox_cli.host import addresses, running
    from questbox_cli.host.managing import manage_invitations
    from questbox_cli.host.notify import Notifier
    from questbox_cli.host.room import Room

    notifier = None if notify is None else Notifier(notify, output.tell)
    public, site = _read_address(address, web)
    if web_port is not None and not web:
        raise UsageError("--web-port goes with --web.")
    listening = running.Listening(addresses.read_listen(listen), port, public)
    has_new_flags = any(
        flag is not None for flag in (players, seed, settings, after, edition, tweaks, save_as)
    )
    files = files or []
    if not files and (has_new_flags or not web):
        raise UsageError("Name a game or a file to host. `host --web` alone opens a lobby.")
    lobby = None if files else Room.lobby()
    is_new = lobby is None and _names_a_game(files, has_new_flags)
    if only_list or withdraw or renew:
        if is_new:
            raise UsageError("--list, --withdraw and --renew take the file of a game that has been hosted.")
        rooms = [lobby] if lobby else [Room.of(hosted) for hosted in _open_tables(files)]
        manage_invitations(rooms, withdraw or [], renew or [], as_json)
        return
    with ExitStack() as stack:
        if is_new:
            outsiders = stack.enter_context(flags.outsiders_from(bots, bot_retries))
            if edition is None and after is None:
                edition = LATEST
            referee = new_game(
                files[0], players, seed, settings, after, edition, outsiders, tweaks, seed is None
            )
            open_tables = partial(
                _save_new_table, referee, save_as, force, _address_flags(listen, port, address, web, web_port)
            )
        else:
            # Each table gets its own processes, so that no bot sees the secrets of two.
            tables = _open_tables(files, lambda: stack.enter_context(flags.outsiders_from(bots, bot_retries)))
            if lobby is not None and lobby.hosted is not None:
                tables = [lobby.hosted]
            for hosted in tables:
                hosted.refuse_second_host()  # a clearer error than that the port is taken
            open_tables = partial(list, tables)
        browsers = None
        if web:
            from questbox_cli.web.server import listen_for_browsers

            web_port = DEFAULT_WEB_PORT if web_port is None else web_port
            browsers = running.Web(partial(listen_for_browsers, listening.address, web_port), site, lobby)
        asyncio.run(running.serve(open_tables, listening, as_json, notifier, browsers))


def _read_address(address: str | None, web: bool) -> tuple[tuple[str, int], str]:
    """From --address: the name and the port for `ssh`, and a proxy's URL. What it does not give is "" or 0."""
    from questbox_cli.host import addresses

    if address is None:
        return ("", 0), ""
    if web and "://" in address:
        name, site = addresses.read_site(address)
        return (name, 0), site
    return addresses.read_public(address), ""


def _names_a_game(words: list[str], has_new_flags: bool) -> bool:
    """Whether the first word asks for a new game.

    A file of that name wins. With the flags of a new game, any word that is no file is taken for a game.
    """
    first = words[0]
    is_new = not os.path.isfile(first) and (is_game(first) or has_new_flags)
    if is_new and len(words) > 1:
        raise UsageError("A new game is hosted by itself. To name its file, use --save FILE.")
    if has_new_flags and not is_new:
        raise UsageError(f"{harmless(first)} is a game under way, so it takes no flags of a new one.")
    return is_new


def _address_flags(listen: str, port: int, address: str | None, web: bool, web_port: int | None) -> str:
    """The flags with which the same invitations work again."""
    given = {
        "--listen": None if listen == LOOPBACK else listen,
        "--port": None if port == DEFAULT_PORT else port,
        "--address": address,
        "--web-port": web_port,
    }
    words = [f" {flag} {shell_word(str(value))}" for flag, value in given.items() if value is not None]
    return "".join([" --web", *words] if web else words)


def _save_new_table(referee: "Referee", file: str | None, force: bool, place: str) -> list["HostedTable"]:
    from questbox_cli import data_folder
    from questbox_cli.host.hosted_table import HostedTable

    save = Save(file or data_folder.fresh_path(referee.spec.name))
    save.create(referee, force)
    flags.pass_on_notices(save)
    data_folder.note_recent(save.path)
    path = data_folder.as_typed(save.path)
    output.tell(f"To take a seat yourself: questbox play {path} --as NAME")
    output.tell(f"To host this table again: questbox host {path}{place}")
    return [HostedTable(save.path, referee.roster.outsiders)]


def _open_tables(
    files: list[str], outsiders: Callable[[], Mapping[str, "Chooser"]] = dict
) -> list["HostedTable"]:
    """The tables of these saves. Several of the files may be games of one table."""
    from questbox_cli.host.hosted_table import HostedTable

    tables: dict[str, HostedTable] = {}
    for file in files:
        hosted = HostedTable(file, outsiders())
        tables.setdefault(os.path.realpath(hosted.present_file), hosted)
    return list(tables.values())
