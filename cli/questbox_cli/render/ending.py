"""The end of a game, for a person at a terminal: a cup, the winner, and a kind word for the others."""

from rich.text import Text

from questbox.engine.words import listing
from questbox.table.updates import Update
from questbox_cli.render.screen import Screen, seat_style

CUP = (
    r"  .-\=====/-. ",
    r"  '-|  *  |-' ",
    r"     \___/    ",
    r"     _|_|_    ",
)
HOW = {"round-limit": "The game reached its round limit.", "forfeit": "The game was given up."}


def show_ending(screen: Screen, update: Update, title: str) -> None:
    score, names = update["score"], update["players"]
    winners = score["winners"]
    headline = Text(listing(winners), seat_style(names.index(winners[0])) if len(winners) == 1 else "bold")
    headline.append(f" {'wins' if len(winners) == 1 else 'share the win at'} {title}!", "bold")
    how = HOW.get(score["ending"] or "", f"It ended in round {update['round']}.")
    lines = [headline, Text(how), Text(_kind_word(update))]
    room = screen.look.width - len(CUP[0]) - 2
    if screen.words or any(line.cell_len > room for line in lines):
        for line in filter(None, lines):
            screen.say(line)
        return
    beside = [Text(), *lines]
    screen.draw(
        Text.assemble((cup, "bold yellow"), "  ", line) for cup, line in zip(CUP, beside, strict=True)
    )


def _kind_word(update: Update) -> str:
    winners = update["score"]["winners"]
    won = [name for name in update["here"] if name in winners]
    lost = [name for name in update["here"] if name not in winners]
    words = [f"Well done, {listing(won)}!" if won else "", f"Well played, {listing(lost)}." if lost else ""]
    return " ".join(filter(None, words))
