"""`questbox new`."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from questbox.engine.errors import UsageError
from questbox.match import autoplay
from questbox.match.referee import Referee
from questbox.match.rematch import rematch_terms
from questbox.match.terms import make_terms
from questbox.registry import find_game
from questbox.storage.editions import doubts, with_edition, with_tweaks
from questbox.storage.save import Save
from questbox_cli import output
from questbox_cli.commands import flags
from questbox_cli.commands.access import Access

if TYPE_CHECKING:
    from questbox.bots.protocol import Chooser


def new_game(
    game: str,
    players: str | None,
    seed: int | None,
    settings: list[str] | None,
    after: str | None,
    edition: str | None,
    outsiders: Mapping[str, "Chooser"],
    tweaks: list[str] | None = None,
    secret: bool = False,
) -> Referee:
    """A new game from the flags that `new`, `play` and `host` share."""
    spec = find_game(game)
    options: dict[str, object] = dict(flags.read_settings(spec, settings))
    old = None if after is None else Save(after).open()
    if old is not None:
        players = players or ",".join(map(str, old.terms.players))
        options = (old.terms.options if old.spec is spec else {}) | options
    if players is None:
        example = ",".join(["ann", "bob:heuristic", "cy:heuristic"][: spec.min_players])
        raise UsageError(f"Say who plays, as in --players {example}.")
    terms = make_terms(game, players, seed, options, None, outsiders)
    if old is not None and old.spec is spec:
        terms = terms._replace(edition=old.terms.edition)
        if old.terms.components is not None and edition is None and not tweaks:
            output.tell(
                f"warning: {after} has components of its own. To keep them, repeat --edition or --tweak."
            )
    terms = with_tweaks(with_edition(terms, edition), flags.read_tweaks(tweaks))
    if secret:
        terms = terms.made_secret()
    referee = Referee(terms if old is None else rematch_terms(old, terms), outsiders)
    for doubt in doubts(referee.game, flags.read_tweaks(tweaks)):
        output.tell(f"warning: {doubt}")
    return referee


def new(
    game: flags.GameName,
    file: Annotated[str, Argument(metavar="FILE", help="Where to save it.")],
    players: flags.Players = None,
    seed: flags.Seed = None,
    settings: flags.Settings = None,
    after: flags.After = None,
    edition: flags.Edition = None,
    tweaks: flags.Tweaks = None,
    force: flags.Force = False,
    bots: flags.Outsiders = None,
    bot_retries: flags.BotRetries = 0,
    name: flags.As = None,
    as_referee: flags.AsReferee = False,
    as_json: flags.AsJson = False,
    secret: Annotated[
        bool, Option("--secret", help="Use chance that nobody can foretell from play, in place of a seed.")
    ] = False,
) -> None:
    """Start a game in a file.

    Bots play until a person must move. The bots are novice, easy, normal, hard and expert; `questbox games` lists more.

    \b
    Example:
      questbox new ruby g.toml --players ann,bob:normal --seed 7 --set level=4
    """
    if secret and seed is not None:
        raise UsageError("A seed fixes all chance, so --seed does not go with --secret.")
    save, access = Save(file), Access(name, as_referee)
    with flags.outsiders_from(bots, bot_retries) as outsiders:
        referee = new_game(game, players, seed, settings, after, edition, outsiders, tweaks, secret)
        access.at(referee)  # refuses an unknown --as
        if os.path.exists(file) and not force:  # before bots spend time on it
            raise save.exists()
        autoplay.advance(referee)
    save.create(referee, force)
    flags.pass_on_notices(save)
    output.report(file, access.at(referee), 0, as_json)
