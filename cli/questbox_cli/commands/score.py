"""`questbox score`, of saved games or of one that was played on cardboard."""

from typing import Annotated

from typer import Argument, Option

from questbox.engine.errors import UsageError
from questbox.engine.words import harmless, quoted
from questbox.match.cardboard import finished_with
from questbox.match.document_types import ScoreDoc
from questbox.match.referee import Referee
from questbox.match.seat import Seat
from questbox.match.terms import make_terms
from questbox.registry import find_game
from questbox.storage.editions import with_edition, with_tweaks
from questbox_cli import output
from questbox_cli.client_commands import look
from questbox_cli.commands import flags, many_files
from questbox_cli.commands.access import Access


def score(
    file: Annotated[
        list[str],
        Argument(metavar="FILE", help="A saved game, or several. With --game, NAME=PIECES in turn order."),
    ],
    name: flags.As = None,
    as_referee: flags.AsReferee = False,
    guest: flags.Guest = None,
    game: Annotated[
        str | None, Option("--game", metavar="GAME", help="Add up a game that was played on cardboard.")
    ] = None,
    settings: flags.Settings = None,
    edition: flags.Edition = None,
    tweaks: flags.Tweaks = None,
    as_json: flags.AsJson = False,
) -> None:
    """Show the points, part by part.

    Given many files, it goes on after a bad one. For The Rue on cardboard, give the tiles in play, and the gates by
    name or by number; kings must be named. Ruby's rubies count as exchanged.

    \b
    Examples:
      questbox score g.toml
      questbox score games/*.toml --json
      questbox score --game gold ann=3gold+2silver bob=black+4green cy=nothing
      questbox score --game ruby --set level=4 ann=10small+5large bob=3small
      questbox score --game rue ann=kings+7gates+5lamps+map bob=4gates+2bread
    """
    access = Access(name, as_referee, guest)
    access.rights(game=game)
    if game is None and (settings or edition or tweaks):
        raise UsageError("--set, --edition and --tweak go with --game: a saved game has its own.")

    def report(seat: Seat, heading: str = "") -> ScoreDoc:
        if not as_json:
            if heading:
                print(f"{harmless(heading)}:", flush=True)
            look.write_score(seat)
        return seat.score()

    if game is None:
        several = len(file) > 1
        many_files.for_each(
            file, lambda path: report(access.open(path).seat(), path if several else ""), access, as_json
        )
        return
    document = report(access.at(_on_cardboard(game, file, settings, edition, tweaks)).seat())
    if as_json:
        output.emit(document)


def _on_cardboard(
    game: str, pairs: list[str], settings: list[str] | None, edition: str | None, tweaks: list[str] | None
) -> Referee:
    names, holdings = [], []
    for pair in pairs:
        name, _, pieces = pair.partition("=")
        if not (name.strip() and pieces.strip()):
            raise UsageError(f"With --game, write NAME=PIECES or NAME=nothing, not {quoted(pair)}.")
        names.append(name)
        holdings.append(pieces)
    terms = make_terms(game, names, 0, flags.read_settings(find_game(game), settings))
    return finished_with(with_tweaks(with_edition(terms, edition), flags.read_tweaks(tweaks)), holdings)
