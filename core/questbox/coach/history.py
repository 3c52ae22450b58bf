"""Past games and who won them, read from their saves."""

import os
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from questbox.coach.document_types import HistoryDoc, PastGame, Skipped, Tally
from questbox.engine.errors import QuestboxError
from questbox.engine.seats import PUBLIC
from questbox.engine.words import find, fold
from questbox.match.seat import Seat
from questbox.match.terms import Terms
from questbox.storage.reading import reason
from questbox.storage.save import Save


class _File(NamedTuple):
    written: float
    terms: Terms
    log: list[str]
    game: PastGame


def history(paths: Iterable[str], player: str | None = None) -> HistoryDoc:
    """The games in these files, or those of one player. A game in several files counts once."""
    files: list[_File] = []
    skipped: list[Skipped] = []
    for path in {os.path.realpath(path): path for path in paths}.values():
        try:
            files.append(_read(path))
        except QuestboxError as error:
            skipped.append({"file": path, "message": error.message})
        except (OSError, OverflowError, ValueError) as error:
            skipped.append({"file": path, "message": f"{path}: {reason(error)}"})
    files.sort(key=lambda file: (-file.written, file.game["file"]))
    games = [game for game in _without_copies(files) if player is None or find(player, game["players"]) >= 0]
    for number, game in enumerate(games, 1):
        game["number"] = number
    return {"games": games, "wins": _tallies(games, player), "skipped": skipped}


def _read(path: str) -> _File:
    """The log is played, since a file's own summary may be stale or missing."""
    written = os.path.getmtime(path)
    referee = Save(path).open()
    return _File(written, referee.terms, referee.lines, _past_game(path, written, Seat(referee, PUBLIC)))


def _without_copies(newest_first: list[_File]) -> Iterator[PastGame]:
    listed: dict[int, list[_File]] = {}  # by seed
    for file in newest_first:
        alike = listed.setdefault(file.terms.seed, [])
        if not any(_is_copy(file, newer) for newer in alike):
            alike.append(file)
            yield file.game


def _is_copy(file: _File, newer: _File) -> bool:
    """Whether the newer file holds the same game, or goes on from it. A fork that goes back is a new game."""
    if file.terms != newer.terms:
        return False
    length = len(file.log)
    if newer.game["over"]:  # only chat can follow
        length = min(length, len(newer.log))
    return file.log[:length] == newer.log[:length]


def _past_game(path: str, written: float, onlooker: Seat) -> PastGame:
    score = onlooker.score()
    return {
        "number": 0,
        "file": path,
        "game": onlooker.spec.name,
        "played": datetime.fromtimestamp(written).astimezone().isoformat(timespec="seconds"),
        "players": list(onlooker.names),
        "bots": {name: bot for name, bot in onlooker.players if bot},
        "at": onlooker.at,
        "round": onlooker.position.round,
        "over": score["over"],
        "ending": score["ending"],
        "winners": score["winners"],
        "scores": {name: entry["total"] for name, entry in score["scores"].items()},
    }


def _tallies(games: list[PastGame], player: str | None) -> list[Tally]:
    """For each person and game: first against anybody, then against people, then against bots."""
    tallies: dict[tuple[str, str, bool, str], Tally] = {}
    for game in games:
        for name in _people(game, player) if game["over"] else []:
            for opponent, bot in _opponents(game, name):
                tally = tallies.setdefault(
                    (fold(name), game["game"], bot, fold(opponent or "")),
                    Tally(
                        player=name, game=game["game"], opponent=opponent, bot=bot, games=0, wins=0, shared=0
                    ),
                )
                tally["games"] += 1
                if name in game["winners"]:
                    tally["wins" if len(game["winners"]) == 1 else "shared"] += 1
    return [tallies[key] for key in sorted(tallies)]


def _people(game: PastGame, only: str | None) -> list[str]:
    people = [name for name in game["players"] if name not in game["bots"]]
    return [name for name in people if only is None or fold(name) == fold(only)]


def _opponents(game: PastGame, name: str) -> Iterator[tuple[str | None, bool]]:
    """Three bots of one kind are one opponent."""
    yield None, False
    yield from ((other, False) for other in _people(game, None) if other != name)
    yield from ((kind, True) for kind in set(game["bots"].values()))
