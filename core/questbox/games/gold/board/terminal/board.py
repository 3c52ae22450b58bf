"""The whole board. The dragons' cards grow and shrink to take the lines that the rest leaves."""

from rich.text import Text

from questbox.engine.look import Look
from questbox.games.gold.board.scene import GAME_OVER, Scene
from questbox.games.gold.board.terminal.canvas import Canvas
from questbox.games.gold.board.terminal.dragons import dragon_lines
from questbox.games.gold.board.terminal.party import party_rows, points_line
from questbox.games.gold.board.terminal.screens import screen_rows
from questbox.games.gold.board.terminal.talk import talk_rows
from questbox.games.gold.board.terminal.tokens import Columns
from questbox.games.gold.board.token_draft import TokenDraft
from questbox.games.gold.config import GoldConfig
from questbox.kit.terminal import Rank, Row, first_that_fits, gap, ranked, shortened, spread

FEWEST_LINES, MOST_LINES = 16, 28
FULL_CARD, BARE_CARD = 7, 2  # lines: with treasure and attackers, and with only a name and the hits


def draw(shown: Scene, look: Look, draft: TokenDraft | None) -> list[Text]:
    scene = Canvas(shown, look)
    columns = Columns(scene.width, look)
    lines = _height(scene.config, look)
    screens = screen_rows(scene, columns, draft)
    if scene.over:
        return shortened([Row(Text(GAME_OVER, "bold"), Rank.NEEDED), *screens], lines, look)

    talk = talk_rows(scene, columns, draft)
    party = party_rows(scene, as_cards=lines >= MOST_LINES - 2 and not talk)
    status = Row(_status(scene), Rank.NEEDED)
    middle = [*party, *([gap(), *talk] if talk else []), gap()]
    if columns.roomy:
        screens.append(Row(_key(scene), Rank.EXTRA))
    room = lines - sum(row.rank >= Rank.NEEDED for row in [status, *middle, *screens])
    if room > FULL_CARD:
        room -= 1
    elif talk:
        room = min(max(room, 1), BARE_CARD)
    dragons = dragon_lines(scene, room if talk else max(room, FULL_CARD - 1))
    rows = [status, *ranked(dragons, Rank.NEEDED if talk else Rank.VITAL), *middle]
    if look.fullscreen:  # pad, so that the screens stay at the bottom
        rows += [gap()] * (lines - len(rows) - len(screens))
    return shortened(rows + screens, lines, look)


def _height(config: GoldConfig, look: Look) -> int:
    if not look.fullscreen:
        return min(max(look.rows, FEWEST_LINES), MOST_LINES)
    # A small table leaves some lines to the story.
    if look.rows > FEWEST_LINES:
        return min(look.rows, 23 + config.size, MOST_LINES)
    return min(look.rows, config.size + (12 if config.advanced else 11))


def _status(scene: Canvas) -> Text:
    facts, points = scene.progress(), points_line(scene)
    wordings = (Text(scene.dotted(facts[:count]), "dim") for count in range(len(facts), 0, -1))
    left = first_that_fits(wordings, max(scene.width - points.cell_len - 2, len(facts[0])), scene.look)
    return spread(left, points, scene.width, scene.look)


def _key(scene: Canvas) -> Text:
    facts = ["Others' screens: what you saw them take", "? won or lost unseen"]
    return Text(f"  {scene.dotted(facts)}", "dim")
