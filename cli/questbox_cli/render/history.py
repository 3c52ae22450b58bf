"""The list of past games, and the table of wins."""

from datetime import datetime
from itertools import groupby

from rich.text import Text

from questbox.coach.document_types import HistoryDoc, PastGame, Tally
from questbox.engine.words import counted, listing
from questbox_cli import output
from questbox_cli.render.screen import Screen


def show_history(screen: Screen, history: HistoryDoc, most: int) -> None:
    """The list comes last, so that its numbers stay on the screen."""
    for _, tallies in groupby(history["wins"], lambda tally: tally["player"].casefold()):
        rows = list(tallies)
        screen.say(f"Wins of {rows[0]['player']}", "bold")
        screen.columns(
            [(game, _record(*of_game)) for game, of_game in groupby(rows, lambda row: row["game"])]
        )
        screen.say()
    games = history["games"][:most]
    width = max(len(game["game"]) for game in games)
    for game in games:
        day = f"{datetime.fromisoformat(game['played']):%d %b %Y}"
        lead = Text.assemble((f"{game['number']:>3}", "bold cyan"), f"  {day}  {game['game']:<{width}}  ")
        screen.say(_outcome(game), "" if game["over"] else "italic", lead)
    if older := len(history["games"]) - len(games):
        screen.say(f"--all lists {counted(older, 'older game')} too.", "italic")


def _outcome(game: PastGame) -> str:
    def scored(names: list[str]) -> str:
        points = game["scores"]
        return listing(name if points[name] is None else f"{name} ({points[name]})" for name in names)

    if not game["over"]:
        return f"{listing(game['players'])}, unfinished in round {game['round']}"
    losers = [name for name in game["players"] if name not in game["winners"]]
    if not losers:
        return f"{scored(game['winners'])} tied"
    why = output.ending_suffix(game["ending"])
    return f"{scored(game['winners'])} beat {scored(losers)}{why}"


def _record(overall: Tally, *against: Tally) -> str:
    """Such as "3 of 5: 2 of 2 against bob, 1 of 3 against the search bot"."""
    if not against:
        return _wins(overall)
    if all(tally["games"] == overall["games"] for tally in against):
        return f"{_wins(overall)} against {listing(map(_opponent, against))}"
    return f"{_wins(overall)}: " + ", ".join(
        f"{_wins(tally)} against {_opponent(tally)}" for tally in against
    )


def _wins(tally: Tally) -> str:
    return f"{tally['wins']} of {tally['games']}" + (
        f" ({tally['shared']} shared)" if tally["shared"] else ""
    )


def _opponent(tally: Tally) -> str:
    return f"the {tally['opponent']} bot" if tally["bot"] else str(tally["opponent"])
