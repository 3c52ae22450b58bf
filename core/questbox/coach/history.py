"""Past games and who won them, read from their saves."""

import os
from collections.abc import Iterable, Iterator
from datetime import datetime

from questbox.coach.document_types import HistoryDoc, PastGame, Skipped, Tally
from questbox.engine.errors import QuestboxError
from questbox.engine.words import find, fold
from questbox.storage.reading import reason
from questbox.storage.seats import onlooker_at


def history(paths: Iterable[str], player: str | None = None) -> HistoryDoc:
    """The games in these files, or those of one player. A file under two names counts once."""
    dated: list[tuple[float, PastGame]] = []
    skipped: list[Skipped] = []
    for path in {os.path.realpath(path): path for path in paths}.values():
        try:
            written = os.path.getmtime(path)
            dated.append((written, _past_game(path, written)))
        except QuestboxError as error:
            skipped.append({"file": path, "message": error.message})
        except (OSError, OverflowError, ValueError) as error:
            skipped.append({"file": path, "message": f"{path}: {reason(error)}"})
    dated.sort(key=lambda pair: (-pair[0], pair[1]["file"]))
    games = [game for _, game in dated if player is None or find(player, game["players"]) >= 0]
    for number, game in enumerate(games, 1):
        game["number"] = number
    return {"games": games, "wins": _tallies(games, player), "skipped": skipped}


def _past_game(path: str, written: float) -> PastGame:
    """The log is played, since a file's own summary may be stale or missing."""
    onlooker = onlooker_at(path)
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
