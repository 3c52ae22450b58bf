"""The tables of a tournament."""

from questbox.simulation.document_types import TournamentDoc

RATING_COLUMNS = ["rating", "95% interval", "wins", "games"]
RATING_NOTE = "The scale is Elo's. A bot rated 0 wins half its games against the others."
HEAD_TO_HEAD_NOTE = "Each row's wins against each column. A ? marks a pair that is not settled."


def tournament_size(document: TournamentDoc) -> str:
    return f"{len(document['ranking'])} bots, in {document['games']:,} games of {document['seats']} players"


def rating_rows(document: TournamentDoc) -> list[list[str]]:
    return [
        [
            f"{rank}. {each['bot']}",
            f"{each['rating']:+.0f}",
            f"{each['low']:+.0f} to {each['high']:+.0f}",
            f"{each['win_rate']:.1%}",
            f"{each['games']:,}",
        ]
        for rank, each in enumerate(document["ranking"], 1)
    ]


def head_to_head_rows(document: TournamentDoc) -> list[list[str]]:
    bots = [each["bot"] for each in document["ranking"]]
    cells = {
        (each["bot"], each["against"]): ("" if each["settled"] else "? ") + f"{each['win_rate']:.1%}"
        for each in document["head_to_head"]
    }
    return [
        [f"{rank}. {bot}", *(cells.get((bot, other), "-") for other in bots)]
        for rank, bot in enumerate(bots, 1)
    ]
