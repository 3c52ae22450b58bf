"""Bee Garden as version 1.1 had it, with the `board_*` functions that a plug-in could write then."""

import bee_garden_1_1
from rich.text import Text

from questbox_cli.render.look import SEAT_STYLES, Look, flow
from questbox_cli.render.pointing import Choice, part

BOARD_TOPICS = {"garden": "The flowers so far."}
SCORE_LABELS = {"favourite": "beloved"}


def draw(config, seen, viewer, look: Look):
    lines = bee_garden_1_1.board(config, seen, viewer, look)
    flowers = [part(f"flower {flower}", f"<{flower}>", SEAT_STYLES[0]) for flower in seen["flight"]]
    return [*lines, *flow(flowers, look.width)] if look.steady else lines


def board_sentences(config, seen, viewer):
    return [f"It is round {seen['round']}."]


def board_choices(config, seen, viewer, moves):
    return [Choice(f"plant {flower}", (f"flower {flower}",)) for flower in bee_garden_1_1.FLOWERS]


def board_detail(config, seen, viewer, topic, look):
    return [Text(f"{len(seen['garden'])} flowers grow.")]


def board_expand(config, seen, viewer, typed, editor):
    return f"plant {max(seen['flight'])}" if typed == "best" else ""


SPEC = bee_garden_1_1.SPEC._replace(board=draw)
