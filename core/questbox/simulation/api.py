"""`questbox.simulate`."""

import os
import warnings
from collections.abc import Mapping, Sequence
from typing import Any

from questbox.bots.protocol import Chooser
from questbox.bots.roster import read_outsiders
from questbox.engine.errors import UsageError
from questbox.engine.section import plain
from questbox.engine.words import fold, quoted
from questbox.registry import find_game
from questbox.simulation.document_types import SimulateDoc
from questbox.simulation.planning import make_plan
from questbox.simulation.playtest import Playtest
from questbox.simulation.pools import InProcessPool
from questbox.simulation.runner import GameRunner
from questbox.simulation.start import Start, read_start, start_from
from questbox.simulation.wording import runs


def simulate(
    game: str,
    players: str | Sequence[str] | None = None,
    *,
    games: int = 1000,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    edition: str | os.PathLike[str] | None = None,
    tweaks: Mapping[str, Any] | None = None,
    vary: Mapping[str, Sequence[Any]] | None = None,
    setup: Mapping[str, Any] | str | os.PathLike[str] | None = None,
    bots: Mapping[str, Chooser] | None = None,
    bot_retries: int = 0,
) -> SimulateDoc:
    """Let bots play many games, and return the document of `questbox simulate --json`. It writes no file.

    >>> simulate("rue", ["mine", "heuristic"], games=100, seed=1, bots={"mine": Mine()})["bots"][0]["win_rate"]

    `tweaks` change components by their paths, and `vary` has one key and its values: `{"points.finish": [0, 200]}`.
    """
    for what, given in (("options", options), ("tweaks", tweaks), ("vary", vary), ("bots", bots)):
        if not isinstance(given, Mapping | None):
            raise UsageError(f"{what} must be a dict, not {quoted(given)}.")
    varied = list(_folded(vary).items())
    if len(varied) > 1 or not all(isinstance(values, Sequence) for _, values in varied):
        raise UsageError('vary takes one key and a list of its values, as in {"level": [3, 4]}.')
    spec, outsiders = find_game(str(game)), read_outsiders(bots)
    start: Start | None
    if isinstance(setup, str | os.PathLike):
        start = read_start(spec, os.fspath(setup))
    else:
        start = None if setup is None else start_from(spec, _folded(setup))
    plan = make_plan(
        spec.name,
        players,
        games,
        seed,
        _folded(options),
        None if edition is None else str(edition),
        varied[0] if varied else None,
        dict.fromkeys(outsiders, ""),
        tweaks=_folded(tweaks),
        start=start,
        bot_retries=bot_retries,
        warn=lambda message: warnings.warn(message, stacklevel=4),
    )
    playtest = Playtest(plan, None, lambda message: None)
    playtest.writes_saves = False
    for _ in playtest.play(InProcessPool(GameRunner(plan, outsiders))):
        pass
    if playtest.problems:  # or a bug in the caller's own bot would look like a lost game
        warnings.warn(runs.problem(playtest.problems[0]), stacklevel=2)
    return playtest.document()


def _folded(table: Mapping[str, Any] | None) -> dict[str, Any]:
    if not isinstance(table, Mapping | None):
        raise UsageError(f"Expected a dict, not {quoted(table)}.")
    return {fold(str(key)): plain(value) for key, value in (table or {}).items()}
