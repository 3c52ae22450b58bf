"""A treasury as the rulebook has it: earthly and heavenly, by day and by night, with the reserve and spent piles."""

from rich.text import Text

from questbox.engine.words import counted
from questbox.games.rue import pieces, scoring
from questbox.games.rue.board.terminal.scene import TerminalScene
from questbox.games.rue.pieces import (
    BREAD,
    LAMP,
    NAMES,
    NIGHT,
    SIDE_NAMES,
    SIDES,
    SUITS,
    Good,
    Side,
    amount_of,
)
from questbox.games.rue.state import Player
from questbox.kit.terminal import Frame, first_that_fits, part

LABEL, ROW, RESERVE, SPENT = 9, 14, 10, 6  # columns
TABLE = LABEL + 2 * ROW + RESERVE + SPENT


def treasury_lines(scene: TerminalScene, player: Player, width: int, roomy: bool) -> list[Text]:
    """Four lines, with the column heads and the hourglasses in the frame; or seven, if `roomy`."""
    look = scene.look
    frame = Frame(width, look)
    points = part("points", counted(scoring.total(scene.config, player), "point"), "bold")
    rows = [_row(scene, player, good) for good in (BREAD, LAMP)]
    if roomy:
        body = [
            Text.assemble(" " * LABEL, _heads(scene, player, " ")),
            rows[0],
            Text.assemble(" " * LABEL, _crosses(scene, player, frame.room - LABEL)),
            rows[1],
            Text.assemble(" " * LABEL, _tiles(scene, player)),
        ]
        title = scene.name(player) + Text("'s treasury")
        return [
            frame.top(title, points),
            *frame.sides(body),
            frame.bottom(_hourglasses(scene, player, width - 4)),
        ]
    room = frame.room - TABLE
    body = [rows[0] + _crosses(scene, player, room), rows[1] + _tiles(scene, player, held_only=True)]
    if room < len("map guidebook compass"):
        body = [
            *rows,
            Text("  ").join(
                [_crosses(scene, player, frame.room // 2), _tiles(scene, player, held_only=True)]
            ),
        ]
    name = scene.name(player, LABEL - 5)
    title = Text.assemble(name, " " * (LABEL - name.cell_len), _heads(scene, player, look.glyph("─", "-")))
    hours = _hourglasses(scene, player, width - 4)
    return [
        frame.top(title, points),
        *frame.sides(body),
        frame.bottom(hours, Text(f"round {scene.state.round}", "dim")),
    ]


def _heads(scene: TerminalScene, player: Player, filler: str) -> Text:
    heads = Text()
    for side in SIDES:
        fixed = scene.is_moving(player) and scene.state.side == side
        head = Text.assemble(
            (SIDE_NAMES[side].capitalize(), "bold"),
            scene.look.glyph("▾", "!") if fixed else "",
            (" clock", "green") if player.has_clock(side) else "",
        )
        heads += Text.assemble(
            part(f"side {SIDE_NAMES[side]}", head), (f" {filler * (ROW - len(head) - 2)} ", "dim")
        )
    return Text.assemble(heads, (f"reserve {filler} spent", "dim"))


def _row(scene: TerminalScene, player: Player, good: Good) -> Text:
    stock, name = player.stock(good), NAMES[good]
    return Text.assemble(
        ("Earthly" if good == BREAD else "Heavenly").ljust(LABEL),
        *[
            scene.look.fit(part(f"row {name} {SIDE_NAMES[side]}", _spaces(scene, player, good, side)), ROW)
            for side in SIDES
        ],
        scene.look.fit(part(f"reserve {name}", amount_of(stock.reserve, good)), RESERVE),
        scene.look.fit(part(f"spent {name}", str(stock.spent), "dim"), SPENT),
    )


def _spaces(scene: TerminalScene, player: Player, good: Good, side: Side) -> Text:
    """A row, filled in sequence. The two-hour spaces are twice as far apart."""
    row, look = player.stock(good).row(side), scene.look
    tile = (look.glyph("■", "o"), "") if good == BREAD else (look.glyph("●", "*"), "bold red")
    spaces = [tile if filled else (look.glyph("·", "."), "dim") for filled in row.occupied()]
    apart = " " if good == BREAD and side == NIGHT and 2 * row.size <= ROW - 2 else ""
    return Text.assemble(*[(mark + apart, style) for mark, style in spaces])


def _crosses(scene: TerminalScene, player: Player, room: int) -> Text:
    coins = [(amount, NAMES[coin]) for coin, amount in player.coins().items() if amount] or [(0, "copper")]
    wordings = [
        ", ".join(f"{amount} {name}" for amount, name in coins),
        " ".join(f"{amount} {name}" for amount, name in coins),
        " ".join(f"{amount} {name[:3] if name != 'gold' else name}" for amount, name in coins),
        " ".join(f"{amount}{name[0]}" for amount, name in coins),
    ]
    return part("crosses", first_that_fits(map(Text, wordings), max(room, 1), scene.look))


def _tiles(scene: TerminalScene, player: Player, held_only: bool = False) -> Text:
    held = [Text(NAMES[suit], "green") for suit in SUITS if player.has[suit]]
    if held_only:
        return part("tiles", Text(" ").join(held) or Text("no map", "dim"))
    missing = [Text(f"no {NAMES[suit]}", "dim") for suit in SUITS if not player.has[suit]]
    return part("tiles", Text(", ").join(held + missing))


def _hourglasses(scene: TerminalScene, player: Player, room: int) -> Text:
    state = scene.state
    times = scene.look.glyph("×", "x")
    owned = f"{player.short.reserve}{times}1hr, {player.long.reserve}{times}2hr"
    if not scene.is_moving(player):
        return part("hourglasses", f"hourglasses {owned}")
    steps = [counted(state.free_steps, "free step")] if state.free_steps else []
    hours = min(state.hours, player.glasses())
    wordings = [f"may spend {pieces.hourglasses(hours)} of {owned}", f"{hours} of {owned}"]
    texts = [Text(scene.dotted([words, *steps])) for words in wordings]
    return part("hourglasses", first_that_fits(texts, room, scene.look))
