"""`questbox mcp`."""

from contextlib import closing
from typing import Annotated

from typer import Option

from questbox.engine.errors import UsageError
from questbox.extras import require
from questbox.table.client import Client
from questbox.table.rates import Allowance
from questbox.table.rights import Rights
from questbox.table.table import Table
from questbox_cli import output
from questbox_cli.commands import flags


def mcp(
    file: flags.File,
    name: Annotated[str, Option("--as", metavar="NAME", help="The seat that the agent plays.")],
) -> None:
    """Give one seat to an AI agent, as an MCP server on stdio.

    The agent has a guest's rights, and the tools look, move, wait, rules and hint. Bots reply to its moves. The sand
    timer runs only while `play` or `host` has the file open too. It needs the extra `mcp`.

    \b
    Example:
      questbox mcp g.toml --as ann
    """
    require("mcp", "mcp", "`questbox mcp`")
    from questbox_cli.agent.server import build_server
    from questbox_cli.agent.tools import AgentSeat

    table = Table.open(file, hosted=True)
    table.save.refuse_scenario()
    table.on_report = output.tell
    players = table.now.referee.players
    player = players[players.seat_of(name)]
    if player.bot:
        raise UsageError(
            f"{player.name} is a bot. `questbox seat FILE {player.name} person` frees that seat."
        )
    with (
        table.running(timer=False),
        closing(AgentSeat(Client(table, Rights.guest(player.name, Allowance())))) as seat,
    ):
        build_server(seat).run()
