"""The whole board. It shows the viewer's side of the table, or else that of the player whose turn it is."""

from rich.text import Text

from questbox.engine.words import counted
from questbox.games.rue import places
from questbox.games.rue.board import guide
from questbox.games.rue.board.parts import goal_part
from questbox.games.rue.board.terminal.cards import card_frames, card_lines
from questbox.games.rue.board.terminal.rings import City
from questbox.games.rue.board.terminal.scene import TerminalScene
from questbox.games.rue.board.terminal.treasury import TABLE, treasury_lines
from questbox.games.rue.pieces import hourglasses
from questbox.games.rue.state import Player
from questbox.kit.terminal import (
    Rank,
    Row,
    beside,
    first_that_fits,
    flow,
    gap,
    padded,
    part,
    ranked,
    shortened,
    spread,
)

FEWEST_LINES = 16
ROOMY_LINES, ROOMY_WIDTH = 27, 116
TREASURY_WIDTH = TABLE + 3  # beside the cards


def draw(scene: TerminalScene) -> list[Text]:
    look = scene.look
    lines = look.rows if look.fullscreen else max(look.rows, FEWEST_LINES)
    roomy = lines >= ROOMY_LINES and scene.width >= ROOMY_WIDTH
    city = City(scene, roomy)
    treasury = treasury_lines(scene, scene.player, TREASURY_WIDTH if roomy else scene.width, roomy)
    cards = [] if roomy else card_lines(scene)
    if roomy:
        own = ranked(beside([treasury, card_frames(scene, scene.width - TREASURY_WIDTH)]), Rank.VITAL)
    else:
        own = ranked(treasury, Rank.VITAL) + ranked(cards, Rank.NEEDED)
    middle = _centre(scene, city.inner_width) if roomy else [_rivals(scene, city.inner_width)]
    here, *ahead = _with_hint(scene, [_here(scene), *_ahead(scene, 3 if lines > FEWEST_LINES else 2)])
    rows = [
        Row(here, Rank.NEEDED),
        *ranked(ahead, Rank.USEFUL),
        *ranked(city.lines(middle), Rank.VITAL),
        *own,
    ]
    if note := guide.why_below_zero(scene):
        rows.append(Row(Text(note, "dim"), Rank.EXTRA))
    elif look.fullscreen and not roomy and len(cards) < 2:  # keep the place of a second line of cards
        rows.append(gap())
    return shortened(rows, lines, look)


def _with_hint(scene: TerminalScene, lines: list[Text]) -> list[Text]:
    """Add a pointer to `board gates` to the lowest line that has room for it."""
    hint = Text("more: `board gates`", "dim")
    free = [index for index, line in enumerate(lines) if line.cell_len + hint.cell_len + 2 <= scene.width]
    if free and scene.look.at_prompt:
        lines[free[-1]] = spread(lines[free[-1]], hint, scene.width, scene.look)
    return lines


def _here(scene: TerminalScene) -> Text:
    player = scene.player
    if scene.over:
        return Text("The game is over.", "bold")
    space = player.space
    where = "On START" if player.level.outside else f"At {space.title}"
    line = Text.assemble(part("here", where, "bold"), ": ")
    for index, words in enumerate(guide.here(scene).split("`")):
        line.append(words, "bold green" if index % 2 else "")
    return line


def _ahead(scene: TerminalScene, lines: int) -> list[Text]:
    """The nearest gates and the way up, in so many lines. Outside the city, the way in."""
    if scene.over:
        return []
    if scene.player.level.outside:
        lacks = part("goal 0 start", Text.assemble(("SEEKERS ", "bold"), guide.outside_lacks(scene)))
        return [*padded([lacks], lines - 1), _start(scene)]
    goals = [goal for goal in guide.goals(scene) if goal.steps or goal.space.place is places.UP]
    while True:
        texts = _columns([_goal(scene, goal) for goal in goals], scene.width, lines)
        gates = [goal for goal in goals if goal.space.gate is not None]
        if len(texts) <= lines or not gates:
            break
        goals.remove(gates[-1])
    if len(texts) < lines and not gates:
        texts += _beyond(scene, scene.width)
    return padded(texts, lines) if scene.look.fullscreen else texts


def _beyond(scene: TerminalScene, room: int) -> list[Text]:
    """A line of the gates on higher levels, for a player who has none left to walk to."""
    player = scene.player
    above = [gate for level in scene.config.levels[player.level.number + 1 :] for gate in level.gates]
    texts = [
        Text.assemble(
            (gate.name.upper(), "bold"), (f" (level {gate.level}) ", "dim"), guide.need(scene, gate)
        )
        for gate in above
        if gate not in player.gates
    ]
    return flow(texts, room, "   ")[:1]


def _goal(scene: TerminalScene, goal: guide.Goal) -> Text:
    away = f" ({counted(goal.steps, 'step')}) " if goal.steps else " "
    name = goal_part(scene.player.level, goal.space)
    need = part(name, goal.need, "green" if goal.ready else "")
    return Text.assemble(
        (guide.label(goal.space) if goal.space.gate else "way up", "bold"), (away, "dim"), need
    )


def _columns(items: list[Text], width: int, lines: int) -> list[Text]:
    """One to a line, or else two in even columns, or else as they fit."""
    if len(items) <= lines:
        return items
    left, right = items[:lines], items[lines:]
    edge = max(item.cell_len for item in left) + 3
    if len(right) > lines or edge + max(item.cell_len for item in right) > width:
        return flow(items, width, "   ")
    pairs = zip(left, padded(right, lines), strict=True)
    return [Text.assemble(one, " " * (edge - one.cell_len), two) if two else one for one, two in pairs]


def _start(scene: TerminalScene) -> Text:
    waiting = scene.pieces([player for player in scene.state.players if player.level.outside])
    road = scene.look.glyph(" ━━ ", " == ")
    start = part("space 0 start", Text.assemble("START", waiting))
    return Text.assemble(
        "  ",
        start,
        (road, "blue"),
        ("SEEKERS", "bold"),
        (road, "blue"),
        ("into the city, at the market", "dim"),
    )


def _rival(scene: TerminalScene, player: Player, cells: int) -> Text:
    facts = guide.rival_facts(scene, player)
    name = scene.name(player, min(max(cells - len(facts[0]) - 5, 1), 16))
    wordings = (Text.assemble(name, " ", ", ".join(facts[:count])) for count in range(len(facts), 0, -1))
    return part(f"player {player.name}", first_that_fits(wordings, cells, scene.look))


def _rivals(scene: TerminalScene, room: int) -> Text:
    cells = (room + 2) // len(scene.others) - 2
    return Text("  ").join(_rival(scene, player, cells) for player in scene.others)


def _centre(scene: TerminalScene, room: int) -> list[Text]:
    """Inside the rings: the round, the level's allowance, and the other players."""
    level = scene.player.level
    where = "outside" if level.outside else f"on level {level.number}"
    turn = f"{where}, a turn brings {level.income} copper and allows {hourglasses(level.hours)}"
    lines = [Text(scene.dotted([f"Round {scene.state.round}", turn]), "dim")]
    return padded(
        lines + [_rival(scene, player, room) for player in scene.others], max(3, len(scene.others) + 1)
    )
